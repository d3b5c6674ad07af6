import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { SeatMark } from '../../../games/kit/board/seat-mark.tsx';
import type { Openings } from '../../../protocol/browse.ts';
import { plural } from '../../../protocol/text.ts';
import { presentationOf } from '../../added-games.ts';
import { gameAddress, matchAddress, withQuery } from '../../addresses.ts';
import { FinalError, get } from '../../api.ts';
import { seatName } from '../../narration.ts';
import { usePolled } from '../../polling.ts';
import { inPlace, useQuery } from '../../query.ts';
import type { KeyHelp } from '../../shell/help.tsx';
import { useKey } from '../../shell/keys.ts';
import { Notice, Pending, Stale } from '../../shell/notice.tsx';
import { playerName, sentence, verdict } from '../../wording.ts';
import { GameFrame } from '../game-frame.tsx';
import { MoveTable } from './move-table.tsx';
import { Position } from './position.tsx';
import { type Scope, ScopeFields } from './scope.tsx';
import './openings.css';

const keys: KeyHelp = [
  [['←'], 'Take back a move'],
  [['→'], 'Play the commonest move'],
];

function Examples({ table: { examples, line } }: { table: Openings }): VNode {
  return (
    <section class="examples">
      <h2>Newest matches from here</h2>
      <ul class="card">
        {examples.map((match) => (
          <li key={match.id}>
            <a href={`${matchAddress(match.id)}?turn=${line.length}`}>
              {match.players.map((_, seat) => (
                <span key={seat} class="clipped">
                  <SeatMark seat={seat} /> {playerName(match, seat)}{' '}
                </span>
              ))}
              <span class="muted">{verdict(match, (seat) => seatName(presentationOf(match.game).rules, seat))}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function footnoteOf({ leftOut: { forfeited, otherRules }, moves, line }: Openings): string {
  const left = [
    forfeited > 0 && `${plural(forfeited, 'match', 'matches')} with a forfeit`,
    otherRules > 0 && `${otherRules} under other rules`,
  ].filter(Boolean);
  const folded = moves.some(({ alike }) => alike.length > 1);
  const sentences = [
    folded && '× counts the moves that symmetry makes the same.',
    (folded || line.length > 0) && 'A match may show this position turned or mirrored.',
    `Only finished matches count${left.length > 0 ? `, less ${left.join(' and ')}` : ''}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function Explorer({ game }: { game: string }): VNode {
  const [query, go] = useQuery();
  const [variant, bot, seat] = ['variant', 'bot', 'seat'].map((name) => query.get(name) || undefined);
  const [scope, move]: [Scope, string[]] = [{ variant, bot, seat }, query.getAll('move')];
  const [pointed, setPointed] = useState<string | undefined>(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  const path = `${gameAddress(game)}/openings`;
  const { value: table, error } = usePolled(String(query), {
    load: () => get<Openings>(`/api${path}`, { ...scope, move }),
    everyMs: 5000,
  });
  useEffect(() => setPointed(undefined), [table?.line.length]);

  const show = (line: readonly string[]): void => go({ ...scope, move: line });
  const linkTo = (line: readonly string[]): { href: string; onClick(event: MouseEvent): void } => ({
    href: withQuery(path, { ...scope, move: line }),
    onClick: inPlace(() => {
      // The link is about to go, and the keyboard's place would go with it.
      heading.current?.focus({ preventScroll: true });
      show(line);
    }),
  });
  useKey(({ key, target }) => {
    if (!table || (target instanceof Element && target.closest('select, .stage'))) return undefined;
    const [best] = table.moves;
    if (key === 'ArrowRight' && best) return () => show([...table.line, best.name]);
    return key === 'ArrowLeft' ? () => show(move.slice(0, -1)) : undefined;
  });

  if (error instanceof FinalError) {
    return (
      <Notice title="Cannot show the openings">
        <p role="alert">{sentence(error.message)}</p>
        {query.size > 0 && <a href={path}>Start again</a>}
      </Notice>
    );
  }
  if (!table) return <Pending what="the openings" error={error} />;
  const { line, toAct, matches, turns } = table;
  return (
    <div class="openings">
      <Position table={table} pointed={pointed} onMove={({ name }) => show([...line, name])} />
      <div class="explorer">
        <ScopeFields table={table} scope={scope} onChange={(next) => go({ ...next, move })} />
        <nav class="line" aria-label="Moves so far">
          {['Start', ...line].map((name, depth) => (
            <a key={depth} {...linkTo(line.slice(0, depth))} aria-current={depth === line.length ? 'step' : undefined}>
              {depth > 0 && `${depth}. `}
              {name}
            </a>
          ))}
        </nav>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {toAct !== null && <SeatMark seat={toAct} />}{' '}
          {toAct === null
            ? 'The match is over'
            : `Turn ${line.length + 1}: ${seatName(presentationOf(game).rules, toAct)} to move`}
        </h2>
        {matches > 0 ? (
          <MoveTable table={table} linkTo={linkTo} onPoint={setPointed} />
        ) : (
          <div class="card none">
            <p role="status">No finished match {bot ? 'of this bot ' : ''}has come here yet.</p>
            {line.length === 0 && !bot && <pre>matchyard tournament {game} starter random --games 100</pre>}
          </div>
        )}
        <p class="muted footnote">
          {line.length === turns && `The table ends here, ${turns} moves deep. `}
          {footnoteOf(table)}
        </p>
        {matches > 0 && <Examples table={table} />}
      </div>
      <Stale error={error} />
    </div>
  );
}

export function OpeningsPage({ id }: { id: string }): VNode {
  return (
    <GameFrame id={id} tab="Openings" keys={keys}>
      {(game) => <Explorer game={game.id} />}
    </GameFrame>
  );
}
