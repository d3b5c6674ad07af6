import type { VNode } from 'preact';
import { type Beat, between, stretch } from '../../kit/board/pace.ts';
import type { Event } from '../event-schema.ts';
import { seatName } from '../words.ts';
import type { EventOf } from './position.ts';

type Roll = EventOf<'attack' | 'gamble'>;

const verbs: Record<EventOf<'attack'>['aim'], string> = {
  ...{ seize: 'Seize', burn: 'Burn', raze: 'Raze', suborn: 'Steal', estrange: 'Oust' },
  ...{ rob: 'Rob', slander: 'Slander', sabotage: 'Delay' },
};

export function isRoll(beat: Beat<Event>): beat is Beat<Roll> {
  return beat.event.type === 'attack' || beat.event.type === 'gamble';
}

/** The odds as a bar from 1 to 100. Its needle swings to and fro, and settles on the roll. */
export function Odds({ event, part }: Beat<Roll>): VNode {
  const { percent, roll, success } = event;
  const swing = 50.5 - 49.5 * Math.cos(part * 14);
  const needle = Math.round(between(swing, roll, stretch(part, 0.3, 0.85)));
  const aim = event.type === 'attack' ? [`${verbs[event.aim]} ${seatName(event.rival)}`, event.at] : ['A gamble'];
  return (
    <div class={`odds ${part < 1 ? 'rolling' : success ? 'won' : 'failed'}`}>
      <span>{aim.filter(Boolean).join("'s ")}</span>
      <span class="gauge" style={{ '--percent': percent, '--needle': needle }}>
        <b>{needle}</b>
      </span>
      <span>
        <b class="verdict">{part < 1 ? 'Rolling' : success ? 'Success' : 'Failure'}</b>, needing {percent} or less
      </span>
    </div>
  );
}
