// A gamelog as a file: JSON, alone or inside an exported page. This loads no schema, because pages import it too.
import type { Gamelog } from './gamelog.ts';
import { parseObject } from './json.ts';
import { limits } from './limits.ts';
import { Refusal } from './refusal.ts';
import { quote } from './text.ts';
import { gamelogFormat, gamelogVersion } from './versions.ts';

const opening = `<script type="application/json" id="${gamelogFormat}">`;

/** The element that holds a gamelog in a page. It has no `<` inside, so nothing in the gamelog can close it. */
export function embedGamelog(log: Gamelog): string {
  return `${opening}${JSON.stringify(log).replaceAll('<', String.raw`\u003c`)}</script>`;
}

/** Whether this is JSON or a page, and so no transcript or table. */
export function looksLikeGamelog(text: string): boolean {
  return /^\s*(\{|<!doctype html)/i.test(text);
}

function jsonIn(text: string): string {
  if (!/^\s*</.test(text)) return text;
  const start = text.indexOf(opening);
  if (start < 0) throw new Refusal('it is a web page with no gamelog in it; "matchyard export" writes one that has');
  return text.slice(start + opening.length).split('<', 1)[0] ?? '';
}

function checkCoherence(log: Gamelog): void {
  const seats = log.players.length;
  if ((log.status === 'finished') !== (log.result !== null)) {
    throw new Refusal(`its status is "${log.status}", but it has ${log.result ? 'a' : 'no'} result`);
  }
  if (log.result && (log.result.ranks.length !== seats || log.result.scores.length !== seats)) {
    throw new Refusal(`gamelog.result must have one rank and one score for each of its ${seats} players`);
  }
  if (log.turns !== log.frames.length) {
    throw new Refusal(`gamelog.turns is ${log.turns}, but it has ${log.frames.length} frames`);
  }
  const far = log.frames.findIndex(({ patch }) => patch.some(({ path }) => path.length > limits.patchPathLength));
  if (far >= 0) throw new Refusal(`gamelog.frames[${far}] has a path of over ${limits.patchPathLength} characters`);
  const seated = [...log.forfeits, ...log.frames.flatMap((frame) => [...frame.steps, ...frame.reports])];
  const stranger = seated.find(({ seat }) => seat >= seats);
  if (stranger) throw new Refusal(`it speaks of seat ${stranger.seat}, but has only ${seats} players`);
}

/** `fit` refuses a value that does not have a gamelog's fields. Its patches are not tried. */
export function readGamelog(text: string, fit: (value: unknown) => Gamelog): Gamelog {
  const value = parseObject(jsonIn(text), 'the gamelog', limits.fileNesting);
  if (value.format !== gamelogFormat) throw new Refusal(`not a gamelog: its "format" is not "${gamelogFormat}"`);
  if (typeof value.formatVersion === 'number' && value.formatVersion > gamelogVersion) {
    throw new Refusal(
      `this gamelog has format ${quote(value.formatVersion)}, from a newer Matchyard; ` +
        `this one reads up to format ${gamelogVersion}, so upgrade to open it`,
    );
  }
  const log = fit(value);
  checkCoherence(log);
  return log;
}
