import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Report } from '../../protocol/gamelog.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { abridge, type Line, narrate, type Subject } from '../narration.ts';
import { duration, playerName } from '../wording.ts';
import { MarksSwitch, NoteList } from './notes/note-list.tsx';
import type { Notebook } from './notes/notebook.ts';
import { Output } from './output.tsx';

function BotReport({ name, report, notebook }: { name: string; report: Report; notebook: Notebook }): VNode {
  const { seat, ms, rejected = [], output } = report;
  return (
    <div class="report">
      <div class="byline">
        <p class="muted">
          <SeatMark seat={seat} /> {name} took {duration(ms)}
        </p>
        <MarksSwitch seat={seat} name={name} notebook={notebook} />
      </div>
      {rejected.map(({ action, reason }, index) => (
        <p key={index} class="rejected">
          Rejected <code>{printableLine(action)}</code>: {printableLine(reason)}
        </p>
      ))}
      <NoteList seat={seat} notebook={notebook} />
      {output && <Output text={output} />}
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
      <p>Press play, or drag the slider.</p>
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
    <section class="details" aria-label="What happened">
      {frame ? (
        <>
          <p class="title">Turn {frame.turn}</p>
          <Happenings lines={narrate(rules, frame)} />
          {frame.reports.map((report) => (
            <BotReport key={report.seat} name={playerName(log, report.seat)} report={report} notebook={notebook} />
          ))}
        </>
      ) : (
        <Opening log={log} />
      )}
    </section>
  );
}
