import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Forfeit } from '../../protocol/gamelog.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import { type Subject, seatName } from '../narration.ts';
import { hosted } from '../shell/hosted.ts';
import { duration, playerName, sentence, verdict } from '../wording.ts';
import { Output } from './output.tsx';
import { TurnLink } from './turn-link.tsx';

type Props = Subject & { shown: number; seek(turn: number): void };

const causes: Record<Forfeit['cause'], string> = {
  timeout: 'ran out of time',
  crash: 'crashed',
  illegal: 'kept playing illegal actions',
  resign: 'resigned',
};

function ForfeitReport({
  log,
  rules,
  shown,
  seek,
  forfeit: { seat, cause, detail },
}: Props & { forfeit: Forfeit }): VNode {
  const { turn, report } = useMemo(() => {
    const index = log.frames.findIndex(({ steps }) => steps.some((step) => 'cause' in step && step.seat === seat));
    const reports = log.frames.slice(index).flatMap((frame) => frame.reports.filter((one) => one.seat === seat));
    return { turn: index + 1, report: reports.find(({ lastOutput }) => lastOutput !== undefined) ?? reports[0] };
  }, [log, seat]);
  // The turns on the way need the room. Output finds its error as it mounts, which it cannot do folded.
  const isOpen = shown === 0 || shown === turn;
  const rejection = cause === 'illegal' ? report?.rejected?.at(-1) : undefined;
  const isPrivate = log.withheld?.includes(seat);
  return (
    <div class="forfeit">
      <p class="cause">
        {seatName(rules, seat)} {causes[cause]}
        {turn > 0 && (
          <>
            {' on turn '}
            <TurnLink turn={turn} seek={seek} />
          </>
        )}
      </p>
      <details open={isOpen}>
        <summary class="muted">What went wrong</summary>
        <p>{printableLine(detail)}</p>
        {rejection && !detail.includes(rejection.reason) && <p>{printableLine(rejection.reason)}</p>}
        {report?.lastOutput !== undefined && (
          <>
            <p class="muted">The last that it printed:</p>
            <Output key={isOpen} text={report.lastOutput} />
          </>
        )}
        {isPrivate && <p class="muted">What it printed is private to its team.</p>}
        {cause !== 'resign' && !isPrivate && (
          <p class="muted">
            {/* A team has no copy of a contest's database. */}
            {hosted.contest ? 'To debug it, download the gamelog: ' : 'To debug it: '}
            <code>
              matchyard rerun {hosted.contest ? `${log.id}.json` : log.id} BOT --seat {seat}
            </code>
          </p>
        )}
      </details>
    </div>
  );
}

/** How the match ended, whichever turn is `shown` on the board. */
export function Ending({ children, ...props }: Props & { children?: ComponentChildren }): VNode {
  const { log, rules } = props;
  const { result, forfeits, fault, faultStack, durationMs } = log;
  const nameOf = (seat: Seat): string => `${playerName(log, seat)} (${seatName(rules, seat)})`;
  const toldBelow = forfeits.some(({ cause }) => result?.reason.startsWith(cause));
  return (
    <section class={`ending card ${log.status}`} aria-label="Result">
      <h2>{verdict(log, nameOf)}</h2>
      {result && !toldBelow && <p>{sentence(printableLine(result.reason))}</p>}
      {log.status === 'running' && <p>Clocks, notes and output stay private until it ends.</p>}
      {log.status === 'aborted' && <p>Nobody lost: {printableLine(fault ?? 'the arena stopped it')}</p>}
      <p class="muted">
        {plural(log.frames.length, 'turn')}
        {log.status === 'running' ? ' so far' : durationMs !== null && ` in ${duration(durationMs)}`}
      </p>
      {children}
      {forfeits.map((forfeit) => (
        <ForfeitReport key={forfeit.seat} {...props} forfeit={forfeit} />
      ))}
      {faultStack !== undefined && (
        <details>
          <summary>Stack trace</summary>
          <Output text={faultStack} />
        </details>
      )}
    </section>
  );
}
