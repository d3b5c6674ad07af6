import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { GameRecord } from '../../protocol/browse.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { botAddress, listAddress, matchAddress } from '../addresses.ts';
import { seatName } from '../narration.ts';
import { ResultCells, ResultHeads, type Words, wonDrawnLost } from './results.tsx';

interface Props {
  bot: string;
  record: GameRecord;
}

const foldedOpponents = 10;

const causes = { timeout: 'Timeout', crash: 'Crash', illegal: 'Illegal actions', resign: 'Resignation' };

const hasCrowds = ({ bySeat }: GameRecord): boolean => bySeat.some(({ seats }) => seats > 2);

function ByOpponent({ bot, record }: Props): VNode {
  const { game, byOpponent, opponents } = record;
  const [unfolded, setUnfolded] = useState(false);
  const words: Words = hasCrowds(record) ? ['Ahead', 'Level', 'Behind'] : wonDrawnLost;
  return (
    <div>
      <table class="card results">
        <caption>By opponent</caption>
        <thead>
          <tr>
            <th>Opponent</th>
            <th class="met number">Matches</th>
            <ResultHeads words={words} />
          </tr>
        </thead>
        <tbody>
          {byOpponent.slice(0, unfolded ? undefined : foldedOpponents).map(({ name, ahead, level, behind }) => (
            <tr key={name}>
              <td class="clipped" title={printableLine(name)}>
                <a href={botAddress(name)}>{printableLine(name)}</a>
              </td>
              <td class="met number">
                <a
                  href={listAddress({ game, bot: [bot, name], status: 'finished' })}
                  aria-label={`${plural(ahead + level + behind, 'match', 'matches')} against ${printableLine(name)}`}
                >
                  {ahead + level + behind}
                </a>
              </td>
              <ResultCells counts={[ahead, level, behind]} words={words} />
            </tr>
          ))}
        </tbody>
      </table>
      {byOpponent.length > foldedOpponents && (
        <button class="more" type="button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Show fewer' : `Show ${byOpponent.length} of ${opponents} opponents`}
        </button>
      )}
    </div>
  );
}

function BySeat({ record }: Pick<Props, 'record'>): VNode {
  const { rules } = presentationOf(record.game);
  const crowds = hasCrowds(record);
  return (
    <table class="card results">
      <caption>By seat</caption>
      <thead>
        <tr>
          <th>Seat</th>
          <ResultHeads />
          {crowds && <th class="count number">Mean rank</th>}
        </tr>
      </thead>
      <tbody>
        {record.bySeat.map(({ seats, seat, won, drawn, lost, meanRank }) => (
          <tr key={`${seats} ${seat}`}>
            <td>
              <SeatMark seat={seat} /> {seatName(rules, seat)}
              {crowds && <div class="muted seat-count">{plural(seats, 'player')}</div>}
            </td>
            <ResultCells counts={[won, drawn, lost]} />
            {crowds && <td class="count number">{meanRank.toFixed(2)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Forfeits({ bot, record: { game, forfeits } }: Props): VNode {
  return (
    <table class="card results">
      <caption>Its forfeits</caption>
      <thead>
        <tr>
          <th>Cause</th>
          <th class="count number">Times</th>
          <th class="number">Matches</th>
        </tr>
      </thead>
      <tbody>
        {forfeits.map(({ cause, count, latestMatch }) => (
          <tr key={cause}>
            <td>{causes[cause]}</td>
            <td class="count number">{count}</td>
            <td class="number">
              <a href={matchAddress(latestMatch)}>Latest</a>
              {' · '}
              <a
                href={listAddress({ game, bot: [bot], ending: cause })}
                title="Its matches that ended this way, whichever bot forfeited"
              >
                Similar
              </a>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How a bot has done in one game. */
export function GameSection({ bot, record }: Props): VNode {
  const { game, matches, won, drawn, lost, selfPlay, bySeat, byOpponent, forfeits } = record;
  const { title } = presentationOf(game).rules;
  const parts = [
    bySeat.length > 0 && `${won} won, ${drawn} drawn, ${lost} lost`,
    selfPlay > 0 && `${selfPlay} against itself, not counted`,
    forfeits.length === 0 && 'no forfeits',
  ];
  return (
    <section aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        <p>
          <a href={listAddress({ game, bot: [bot], status: 'finished' })}>{plural(matches, 'match', 'matches')}</a>:{' '}
          {parts.filter(Boolean).join(' · ')}
        </p>
      </div>
      <div class="record">
        {byOpponent.length > 0 && <ByOpponent bot={bot} record={record} />}
        <div>
          {bySeat.length > 0 && <BySeat record={record} />}
          {forfeits.length > 0 && <Forfeits bot={bot} record={record} />}
        </div>
      </div>
      {hasCrowds(record) && (
        <p class="muted footnote">
          With more than two seats, a win is first place, alone or shared. Ahead and behind compare its rank with that
          one opponent's.
        </p>
      )}
    </section>
  );
}
