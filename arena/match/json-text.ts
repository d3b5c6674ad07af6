import type { Frame, Report, Sighting, Step } from '../../protocol/gamelog.ts';
import type { ArenaMessage } from '../../protocol/messages.ts';
import type { Patch } from '../../protocol/values.ts';

// The JSON of frames and turns, as `JSON.stringify` gives it. In Node 20 that took a fifth of the server's time, most of
// it on our own keys, and on events and legal actions that it had written before.

const needsNoEscape = /^[ !#-[\]-~]*$/;

function text(value: unknown): string {
  if (typeof value === 'string') return needsNoEscape.test(value) ? `"${value}"` : JSON.stringify(value);
  if (value === null || (typeof value === 'number' && Number.isFinite(value))) return `${value}`;
  return JSON.stringify(value) ?? 'null';
}

const field = (key: string, value: unknown): string => (value === undefined ? '' : `,"${key}":${text(value)}`);

function list<T>(items: readonly T[], write: (item: T) => string): string {
  let joined = '';
  for (const item of items) joined += joined === '' ? write(item) : `,${write(item)}`;
  return `[${joined}]`;
}

/** An event goes to the frame and to each seat, all within a moment, so only the latest are worth keeping. */
const recentEvents = new Map<unknown, string>();
const mostRecentEvents = 1024;

function eventText(event: unknown): string {
  let known = recentEvents.get(event);
  if (known === undefined) {
    if (recentEvents.size === mostRecentEvents) recentEvents.clear();
    known = text(event);
    recentEvents.set(event, known);
  }
  return known;
}

/** Of actions that cannot change, as a game with a fixed set of them gives. */
const constants = new WeakMap<object, string>();

function legalText(legal: readonly unknown[]): string {
  if (!Object.isFrozen(legal[0])) return text(legal);
  return list(legal, (action) => {
    const known = constants.get(action as object);
    if (known !== undefined) return known;
    const flat =
      typeof action === 'object' && action !== null && Object.values(action).every((part) => Object(part) !== part);
    if (flat && Object.isFrozen(action)) constants.set(action, text(action));
    return text(action);
  });
}

const operationText = ({ op, path, value }: Patch[number]): string =>
  `{"op":"${op}","path":${text(path)}${field('value', value)}}`;

const stepText = (step: Step): string =>
  'cause' in step ? text(step) : `{"seat":${step.seat}${field('action', step.action)},"ms":${text(step.ms)}}`;

const sightingText = ({ event, to }: Sighting): string => `{"event":${eventText(event)}${field('to', to)}}`;

const reportText = (report: Report): string =>
  report.notes || report.rejected || report.output !== undefined || report.lastOutput !== undefined
    ? text(report)
    : `{"seat":${report.seat},"ms":${text(report.ms)},"bankMs":${text(report.bankMs)}}`;

export function frameText({ turn, steps, events, patch, reports }: Frame): string {
  const played = `"steps":${list(steps, stepText)},"events":${list(events, sightingText)}`;
  return `{"turn":${turn},${played},"patch":${list(patch, operationText)},"reports":${list(reports, reportText)}}`;
}

export function messageText(message: ArenaMessage): string {
  if (message.type !== 'turn' && message.type !== 'update') return JSON.stringify(message);
  const { turn, view, patch, events, answered, applied } = message;
  const change = patch ? `,"patch":${list(patch, operationText)}` : field('view', view);
  const news = `"turn":${turn}${change},"events":${list(events, eventText)}`;
  const outcome = field('answered', answered) + field('applied', applied);
  if (message.type === 'update') return `{"type":"update",${news}${outcome}}`;
  const { id, timeMs, chargedMs, rejected, legal } = message;
  const rest =
    field('chargedMs', chargedMs) + field('rejected', rejected) + (legal ? `,"legal":${legalText(legal)}` : '');
  return `{"type":"turn","id":${id},${news},"timeMs":${text(timeMs)}${outcome}${rest}}`;
}
