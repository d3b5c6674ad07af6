import type { ComponentChildren, VNode } from 'preact';
import type { GameInfo } from '../../protocol/api.ts';
import { meetGames } from '../added-games.ts';
import { gameAddress, listAddress, withQuery } from '../addresses.ts';
import { get } from '../api.ts';
import { type Polled, usePolled } from '../polling.ts';
import type { KeyHelp } from '../shell/help.tsx';
import { hosted } from '../shell/hosted.ts';
import { Pending } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import '../list/list.css';
import './games.css';

const tabs = { 'Rule book': '', 'API reference': '/api', Openings: '/openings' };

interface Props {
  /** As it is in the address. */
  id: string;
  tab: keyof typeof tabs;
  keys?: KeyHelp;
  children(game: GameInfo): ComponentChildren;
}

/** Loads something that does not change, and tries again while the arena is away. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Polled<T> {
  return usePolled(key, { load, everyMs: 1500, isFinal: () => true });
}

export function seatsInWords({ seats: { min, max } }: GameInfo): string {
  return `${min === max ? min : `${min} to ${max}`} ${max === 1 ? 'player' : 'players'}`;
}

export function tabsOf(game: GameInfo): [name: string, address: string][] {
  return Object.entries(tabs)
    .filter(([name]) => name !== 'Openings' || game.hasOpenings)
    .map(([name, path]) => [name, gameAddress(game.id) + path]);
}

/** What a game's pages share: its name, and the links between them. */
export function GameFrame({ id, tab, keys, children }: Props): VNode {
  const { value: game, error } = useLoaded(id, async () => {
    const info = await get<GameInfo>(`/api/games/${id}`);
    await meetGames([info.id]);
    return info;
  });
  return (
    <Shell title={game ? `${game.title}: ${tab}` : tab} keys={keys}>
      <main class="list game-page">
        {game ? (
          <>
            <header>
              <h1>{game.title}</h1>
              <p class="muted">{seatsInWords(game)}</p>
              {!hosted.contest && (
                <a class="button primary" href={withQuery('/play', { game: game.id })}>
                  Play
                </a>
              )}
              <nav aria-label="This game">
                {tabsOf(game).map(([name, address]) => (
                  <a key={name} href={address} aria-current={name === tab ? 'page' : undefined}>
                    {name}
                  </a>
                ))}
                <a href={listAddress({ game: game.id })}>Matches</a>
              </nav>
            </header>
            {children(game)}
          </>
        ) : (
          <Pending what="this game" error={error} />
        )}
      </main>
    </Shell>
  );
}
