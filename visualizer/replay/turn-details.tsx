import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Frame } from '../../protocol/gamelog.ts';
import { plural, printableLine, quote } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import { abridge, actionInWords, type Line, narrate, type Subject } from '../narration.ts';
import { duration, playerName } from '../wording.ts';
import { MarksSwitch, NoteList } from './notes/note-list.tsx';
import type { Notebook } from './notes/notebook.ts';
import { Output } from './output.tsx';

/** More actions than this from one seat start folded away. */
const fewActions = 3;

function Actions({ rules, seat, frame }: Pick<Subject, 'rules'> & { seat: Seat; frame: Frame }): VNode | null {
  const actions = frame.steps.flatMap((step) => ('action' in step && step.seat === seat ? [step.action] : []));
  if (actions.length === 0) return null;
  const list = (
    <ol class="actions" aria-label="Actions">
      {actions.map((action, index) => (
        <li key={index} title={quote(action)}>
          {actionInWords(rules, action, seat)}
        </li>
      ))}
    </ol>
  );
  return actions.length <= fewActions ? (
    list
  ) : (
    <details>
      <summary>{plural(actions.length, 'action')}</summary>
      {list}
    </details>
  );
}

/** An imported match has actions, and no reports. */
function SeatReport({
  log,
  rules,
  seat,
  frame,
  notebook,
}: Subject & { seat: Seat; frame: Frame; notebook: Notebook }): VNode {
  const name = playerName(log, seat);
  const { ms, rejected = [], output } = frame.reports.find((report) => report.seat === seat) ?? {};
  return (
    <div class="report">
      <div class="byline">
        <p class="muted">
          <SeatMark seat={seat} /> {name}
          {ms !== undefined && ` took ${duration(ms)}`}
        </p>
        <MarksSwitch seat={seat} name={name} notebook={notebook} />
      </div>
      {rejected.map(({ action, reason }, index) => (
        <p key={index} class="rejected">
          Rejected <code>{printableLine(action)}</code>: {printableLine(reason)}
        </p>
      ))}
      <Actions rules={rules} seat={seat} frame={frame} />
      <NoteList seat={seat} notebook={notebook} />
      {output && <Output text={output} />}
      {log.withheld?.includes(seat) && <p class="muted">Its notes and output are private to its team.</p>}
    </div>
  );
}

function Happenings({ lines }: { lines: Line[] }): VNode {
  const [whole, setWhole] = useState(false);
  const short = abridge(lines);
  return (
    <>
      <ol class="happenings">
        {(whole ? lines : short).map(({ text, importance }, index) => (
          <li key={index} class={importance > 0 ? undefined : 'muted'}>
            {text}
          </li>
        ))}
      </ol>
      {short.length < lines.length && (
        <button type="button" class="routine" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? 'Hide' : 'Show'} {plural(lines.length - short.length, 'routine event')}
        </button>
      )}
    </>
  );
}

/** More settings than this start folded away. */
const fewSettings = 6;

function Opening({ log }: Pick<Subject, 'log'>): VNode {
  const settings = Object.entries(log.settings);
  return (
    <>
      <p class="title">The start</p>
      <p>Press play or drag the slider. Click the board to inspect it.</p>
      <details class="muted" open={settings.length <= fewSettings}>
        <summary>{plural(settings.length, 'setting')}</summary>
        {settings.map(([name, value]) => (
          <p key={name}>
            <code>{printableLine(`${name}=${JSON.stringify(value)}`)}</code>
          </p>
        ))}
      </details>
    </>
  );
}

/** What happened in the turn on the board, and what each bot said about it. */
export function TurnDetails({ log, rules, turn, notebook }: Subject & { turn: number; notebook: Notebook }): VNode {
  const frame = log.frames[turn - 1];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus.
    <section class="details" aria-label="What happened" tabIndex={0}>
      {frame ? (
        <>
          <p class="title">Turn {frame.turn}</p>
          <Happenings lines={narrate(rules, frame)} />
          {[...new Set([...frame.reports, ...frame.steps].map(({ seat }) => seat))].map((seat) => (
            <SeatReport key={seat} log={log} rules={rules} seat={seat} frame={frame} notebook={notebook} />
          ))}
        </>
      ) : (
        <Opening log={log} />
      )}
    </section>
  );
}
