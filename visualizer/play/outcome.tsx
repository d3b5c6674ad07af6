import type { VNode } from 'preact';
import type { EndMessage } from '../../protocol/messages.ts';
import { printableLine } from '../../protocol/text.ts';
import { matchAddress } from '../addresses.ts';
import { sentence, winners } from '../wording.ts';

function headlineOf({ result, seat }: EndMessage): string {
  if (!result) return 'The match was aborted';
  const first = winners({ result });
  if (first.length === 0) return 'A draw';
  if (first.includes(seat)) return first.length > 1 ? 'You share the win' : 'You won';
  return result.ranks.length > 2 ? `You placed ${result.ranks[seat]} of ${result.ranks.length}` : 'You lost';
}

export function Outcome({ end, onAgain }: { end: EndMessage; onAgain(): void }): VNode {
  return (
    <section class="prompt card" aria-label="Result">
      <p role="status">
        <b>{headlineOf(end)}.</b> {sentence(printableLine(end.result?.reason ?? end.fault ?? 'the arena stopped it'))}
      </p>
      <div class="offers">
        <a class="button primary" href={matchAddress(end.match)}>
          Study the replay
        </a>
        <button type="button" onClick={onAgain}>
          New match
        </button>
      </div>
    </section>
  );
}
