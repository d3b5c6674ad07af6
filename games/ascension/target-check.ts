import { unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { effectText, listed } from './card-text.ts';
import { roomIn } from './land.ts';
import type { Action, Target, Task, View } from './schema.ts';
import { targetsFor } from './targets.ts';

/** The rival is last, as which one fits depends on the thing aimed at. */
const fields = ['county', 'character', 'card', 'event', 'option', 'accept', 'rival'] as const;
type Field = (typeof fields)[number];

const mostChoicesNamed = 6;

function fieldsOf(target: Target | undefined): string {
  return listed(fields.filter((field) => target?.[field] !== undefined).map(quote));
}

function choicesOf(targets: readonly Target[], field: Field): string {
  const values = [...new Set(targets.map((target) => quote(target[field])))];
  const others = values.length - mostChoicesNamed;
  return values.slice(0, mostChoicesNamed).join(', ') + (others > 0 ? ` and ${others} more` : '');
}

/** What the words of the effect do not explain about a county. */
function countyProblem({ counties }: View, { effect }: Task, name: string): string | undefined {
  const county = counties.find((it) => it.name === name);
  if (county) return effect.type === 'settle' && roomIn(county) === 0 ? `${name} is full` : undefined;
  const names = counties.map((it) => it.name);
  const unknown = unknownName('county', name, names);
  return unknown.endsWith('?') ? unknown : `${quote(name)} is not on this map`;
}

function purposeOf({ effect, proposer }: Task): string {
  return proposer === null ? `"${effectText(effect)}"` : 'the offer';
}

/** Why an action does not answer a pending task. */
export function checkTarget(view: View, task: Task, action: Action): string | undefined {
  const targets = targetsFor(view, task) ?? [];
  const [example] = targets;
  if (action.type !== 'target') {
    return `${task.source} first needs a target for ${purposeOf(task)}, such as ${JSON.stringify(example)}`;
  }
  if (fields.some((field) => (action[field] === undefined) !== (example?.[field] === undefined))) {
    return `a target for ${purposeOf(task)} has only ${fieldsOf(example)}, as in ${JSON.stringify(example)}`;
  }
  let fitting = targets;
  for (const field of fields) {
    const alike = fitting.filter((target) => target[field] === action[field]);
    if (alike.length === 0) {
      const problem = field === 'county' ? countyProblem(view, task, action.county ?? '') : undefined;
      if (problem?.endsWith('?')) return problem;
      const cause = problem ?? `${field} ${quote(action[field])} does not fit ${purposeOf(task)}`;
      return `${cause}; choose from ${choicesOf(fitting, field)}`;
    }
    fitting = alike;
  }
  return undefined;
}
