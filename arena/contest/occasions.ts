import type { Occasion } from '../../protocol/contest.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import type { Contest } from './contest.ts';

/** What a match was played for, and by which versions. */
export function occasionOf({ store, finals }: Contest, match: Summary): Occasion {
  const { bookings, submissions } = store.contest;
  const { id, players } = match;
  let latest = id;
  for (let next = bookings.replacementOf(id); next; next = bookings.replacementOf(next)) latest = next;
  const [booking, finalists, tried] = [bookings.decidedBy(latest), finals.seatedIn(match), submissions.triedIn(id)];
  const entries = booking?.entries ?? finalists ?? [tried];
  return {
    match: id,
    kind: booking?.kind === 'ladder' ? 'ladder' : booking ? 'challenge' : finalists ? 'final' : tried ? 'trial' : null,
    versions: players.map((_, seat) => {
      const entry = entries[seat];
      const submission = entry ? submissions.at(entry) : undefined;
      // A house bot has no hash, and no versions.
      return submission?.hash ? submission.version : null;
    }),
    counts: booking ? latest === id : finals.entriesOf(match) !== undefined,
    replacedBy: latest === id ? null : latest,
  };
}
