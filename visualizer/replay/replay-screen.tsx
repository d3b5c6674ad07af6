import type { ComponentChildren, VNode } from 'preact';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { formatClock } from '../../protocol/options.ts';
import { printableLine } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { tournamentAddress } from '../addresses.ts';
import { Shell } from '../shell/shell.tsx';
import { ago, playerName, variantOf } from '../wording.ts';
import { Downloads } from './downloads.tsx';
import { keyHelp } from './keys.ts';
import { Replay } from './replay.tsx';

interface Props {
  log: Gamelog;
  /** Where the gamelog came from. An `export` has no arena behind it at all. */
  source: 'arena' | 'file' | 'export';
  children?: ComponentChildren;
}

/** A replay under a bar that says which match it is. */
export function ReplayScreen({ log, source, children }: Props): VNode {
  const pairing = log.players.map((_, seat) => playerName(log, seat)).join(' vs ');
  const variant = variantOf(log);
  const { tournament } = log;
  const bar = (
    <>
      <h1 class="pairing clipped">{pairing}</h1>
      <p class="particulars muted clipped">
        {printableLine(presentationOf(log.game).rules.title)}
        {variant && ` (${variant})`} · clock {formatClock(log.clock)} · {ago(log.startedAt)}
        {tournament && ' · '}
        {tournament && source === 'arena' ? <a href={tournamentAddress(tournament)}>{tournament}</a> : tournament}
      </p>
      {source === 'arena' && (log.status === 'finished' || log.seeds !== null) && <Downloads id={log.id} />}
    </>
  );
  return (
    <Shell title={pairing} bar={bar} keys={keyHelp} alone={source === 'export'}>
      <Replay log={log} linkable={source === 'arena'} />
      {children}
    </Shell>
  );
}
