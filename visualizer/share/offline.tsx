import { render } from 'preact';
import '../shell/theme.css';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { gamelogFormat } from '../../protocol/versions.ts';
import { meetGames } from '../added-games.ts';
import { ReplayScreen } from '../replay/replay-screen.tsx';

async function showReplay(): Promise<void> {
  const log: Gamelog = JSON.parse(document.getElementById(gamelogFormat)?.textContent ?? '');
  const { game } = document.documentElement.dataset;
  if (game !== undefined) await meetGames([log.game], () => game);
  render(<ReplayScreen log={log} source="export" />, document.body.appendChild(document.createElement('div')));
}

showReplay().catch((error: unknown) => {
  document.body.textContent = `This file is damaged (${messageOf(error)}). Export the match again.`;
});
