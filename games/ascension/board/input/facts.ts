import type { Details } from '../../../kit/board.ts';
import type { Seat } from '../../../kit/game.ts';
import { seatName } from '../../words.ts';

type Fact = Details['facts'][number];

/** The facts that have something to say. */
export function factsOf(
  ...facts: (readonly [name: string, value: string | number | false | null | undefined])[]
): Fact[] {
  return facts.filter((fact): fact is Fact => fact[1] === 0 || Boolean(fact[1]));
}

/** Names in alphabetical order, such as `Arson, Homestead ×2`. */
export function counted(names: readonly string[]): string {
  const copiesOf = (name: string): number => names.filter((other) => other === name).length;
  return [...new Set(names)]
    .sort()
    .map((name) => (copiesOf(name) > 1 ? `${name} ×${copiesOf(name)}` : name))
    .join(', ');
}

export function nameOrNobody(seat: Seat | null): string {
  return seat === null ? 'nobody' : seatName(seat);
}
