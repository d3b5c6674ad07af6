import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Contest } from '../../protocol/contest.ts';
import { formatClock } from '../../protocol/options.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { gameAddress } from '../addresses.ts';
import { sentence, variantOf } from '../wording.ts';
import { refreshContest, serverNow } from './state.ts';
import { moment, timeLeft } from './wording.ts';

function Countdown({ deadline, frozen }: { deadline: string; frozen: boolean }): VNode {
  const [, setTick] = useState(0);
  const leftMs = Date.parse(deadline) - serverNow();
  useEffect(() => {
    if (leftMs <= 0) return;
    const timer = setTimeout(
      () => {
        setTick((tick) => tick + 1);
        if (serverNow() >= Date.parse(deadline)) void refreshContest();
      },
      (leftMs % 1000) + 5,
    );
    return () => clearTimeout(timer);
  });
  return (
    <>
      {leftMs > 0 && !frozen && (
        <p class="countdown" role="timer">
          {timeLeft(leftMs)} left
        </p>
      )}
      <p class="muted">
        {leftMs > 0 ? 'Deadline: ' : 'The deadline was '}
        <time dateTime={deadline}>{moment(deadline)}</time>
      </p>
    </>
  );
}

/** Whether teams can upload, and for how long. */
export function Status({ contest: { closed, frozen, deadline } }: { contest: Contest }): VNode {
  const isLate = deadline !== null && serverNow() >= Date.parse(deadline);
  const state = closed === null ? 'open' : frozen && !isLate ? 'frozen' : 'closed';
  return (
    <div class="contest-status">
      <p class={state} role="status">
        Submissions are {state}
      </p>
      {deadline === null ? (
        <p class="muted">There is no deadline</p>
      ) : (
        <Countdown deadline={deadline} frozen={frozen} />
      )}
    </div>
  );
}

export function WhyClosed({ contest: { closed } }: { contest: Contest }): VNode | null {
  return closed === null ? null : <p class="caution card">{printableLine(sentence(closed))}</p>;
}

/** Such as `Volcanoes · clock 10+0.1 · 12 teams`, with a link to the rule book. */
export function Terms({ contest }: { contest: Contest }): VNode {
  const { game, seats, clock, teams } = contest;
  const terms = [
    variantOf(contest),
    seats > 2 && `${seats} seats`,
    `clock ${formatClock(clock)}`,
    plural(teams, 'team'),
  ];
  return (
    <p class="muted">
      <a href={gameAddress(game)}>{printableLine(presentationOf(game).rules.title)}</a> ·{' '}
      {terms.filter(Boolean).join(' · ')}
    </p>
  );
}
