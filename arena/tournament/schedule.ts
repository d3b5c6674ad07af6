import { eliminationRound } from './formats/elimination.ts';
import { gauntlet } from './formats/gauntlet.ts';
import { livesAfter } from './formats/lives.ts';
import { roundRobin } from './formats/round-robin.ts';
import { seating } from './formats/seating.ts';
import { swissRound } from './formats/swiss.ts';
import { isBye, type Meeting, type Pairing, range, type Slot, type Structure } from './meetings.ts';

/** What a schedule has gained, to be stored as one. */
export interface Addition {
  meetings: (Pairing & { number: number })[];
  slots: Slot[];
}

/**
 * A tournament's meetings and their results. It grows only when every match in it has a result, and by those results
 * alone. So neither the number of jobs nor a stop and a resume can change who plays whom, or under which number.
 */
export class Schedule {
  readonly structure: Structure;
  readonly meetings: Meeting[];
  /** By number. */
  readonly slots: Slot[];

  constructor(structure: Structure, meetings: Meeting[] = []) {
    this.structure = structure;
    this.meetings = meetings;
    this.slots = meetings.flatMap(({ slots }) => slots).sort((a, b) => a.number - b.number);
  }

  /** The matches that have no result, in order. */
  pending(): Slot[] {
    return this.slots.filter(({ ranks }) => !ranks);
  }

  /** Adds the next round, or the tie-breaks that it waits for. Undefined if the tournament is over. */
  extend(): Addition | undefined {
    const [firstMeeting, firstSlot] = [this.meetings.length, this.slots.length];
    const { level, pairings } = this.#next();
    for (const meeting of level) this.#addSet(this.meetings.indexOf(meeting), this.structure.seats);
    for (const pairing of pairings) {
      const number = this.meetings.push({ ...pairing, slots: [] }) - 1;
      if (!isBye(pairing)) this.#addSet(number, this.structure.games);
    }
    if (this.slots.length === firstSlot) return undefined;
    const meetings = pairings.map((pairing, index) => ({ ...pairing, number: firstMeeting + index }));
    return { meetings, slots: this.slots.slice(firstSlot) };
  }

  #next(): { level: Meeting[]; pairings: Pairing[] } {
    const { structure, meetings } = this;
    if (structure.format === 'swiss') return { level: [], pairings: swissRound(structure, meetings) };
    if (structure.format === 'elimination') {
      const lives = livesAfter(structure, meetings);
      return {
        level: lives.level,
        pairings: lives.level.length > 0 ? [] : eliminationRound(structure, meetings, lives),
      };
    }
    if (meetings.length > 0) return { level: [], pairings: [] };
    return { level: [], pairings: structure.format === 'gauntlet' ? gauntlet(structure) : roundRobin(structure) };
  }

  /** Adds matches to a meeting, on one new layout. */
  #addSet(number: number, matches: number): void {
    const [meeting, layout] = [this.meetings[number] as Meeting, this.slots.length];
    const { seats } = this.structure;
    const first = seats * Math.ceil(meeting.slots.length / seats);
    for (const match of range(matches)) {
      const slot = { number: layout + match, meeting: number, layout, bots: seating(meeting.bots, first + match) };
      meeting.slots.push(slot);
      this.slots.push(slot);
    }
  }
}
