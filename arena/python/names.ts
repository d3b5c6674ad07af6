import { constantOf, partsOf, type Shape } from './shapes.ts';
import { literal, pascalCase, singular } from './spelling.ts';

/** What a module imports or defines for every game, and Python's own capitalised names. */
const reserved = `Action Event Settings View Turn Match MatchEnd Outcome ClassVar Literal Mapping TypeAlias
  None True False Ellipsis NotImplemented Exception BaseException ExceptionGroup BaseExceptionGroup GeneratorExit
  KeyboardInterrupt StopIteration StopAsyncIteration SystemExit I O`.split(/\s+/);

const isUsable = (name: string): boolean => /^[A-Z]/.test(name) && !/(?:Error|Warning)$/.test(name);

/** Field names that say how a value is used, and not what it is. */
const vague = ['', 'At', 'By', 'From', 'Id', 'Kind', 'Of', 'On', 'Status', 'To', 'Type', 'Value', 'Why'];

/** Coordinates turn up as `at`, `from` and `to`, so only their own fields tell what they are. */
const coordinates = new Map([
  ['q:int r:int', 'Hex'],
  ['x:int y:int', 'Tile'],
  ['x:float y:float', 'Point'],
]);

/** A longer `Literal` gets a name even if one field alone has it. */
const longestInline = 60;

/** A place where a shape occurs: under which word, and in what. */
interface Use {
  word: string;
  owner: Shape;
}

/** Each shape's uses. Shapes come nearest to the roots first, and so have the first pick of names. */
function usesOf(roots: readonly Shape[]): Map<Shape, Use[]> {
  const uses = new Map<Shape, Use[]>();
  function note(shape: Shape, use?: Use): void {
    if (shape.kind === 'plain') return;
    if (shape.kind === 'class' || shape.kind === 'literal' || shape.kind === 'union') {
      uses.set(shape, [...(uses.get(shape) ?? []), ...(use ? [use] : [])]);
    }
    const several = shape.kind === 'list' || shape.kind === 'map' || shape.kind === 'tuple';
    if (shape.kind === 'class') return;
    for (const part of partsOf(shape)) note(part, use && several ? { ...use, word: singular(use.word) } : use);
  }
  const opened = new Set<Shape>();
  for (const root of roots) {
    note(root, root.kind === 'class' || root.kind === 'union' ? undefined : { word: 'Item', owner: root });
    for (const owner of uses.keys()) {
      if (owner.kind !== 'class' || opened.has(owner)) continue;
      opened.add(owner);
      for (const { key, shape } of owner.fields) note(shape, { word: pascalCase(key), owner });
    }
  }
  return uses;
}

/** What sets a class apart in a union: its tag, or else a field that the others lack. */
function markOf(member: Shape, union: Shape): string {
  if (member.kind !== 'class') return '';
  const others = partsOf(union).flatMap((other) => (other !== member && other.kind === 'class' ? other.fields : []));
  const tags = member.fields.filter((field) => typeof constantOf(field) === 'string');
  const tag = tags.find(({ key, shape }) => !others.some((other) => other.key === key && other.shape === shape));
  const own = member.fields.find(({ key }) => !others.some((other) => other.key === key));
  return pascalCase(tag ? String(constantOf(tag)) : `${tags.map(constantOf).join(' ')} ${own?.key ?? ''}`);
}

function coordinatesName(shape: Shape): string | undefined {
  if (shape.kind !== 'class') return undefined;
  const fields = shape.fields.map(({ key, shape }) => `${key}:${shape.kind === 'plain' ? shape.type : ''}`);
  return coordinates.get(fields.sort().join(' '));
}

/**
 * The names of a module's classes and aliases. An action is named by its tag (`Move`), a member of any other union by
 * its tag and the union (`MoveEvent`), and the rest by a `title` or the field that holds them (`pieces` holds `Piece`).
 */
export class Names {
  readonly of = new Map<Shape, string>();
  /** Second names, as for an event that is just like an action. */
  readonly synonyms = new Map<string, Shape>();
  readonly #taken = new Set(reserved);
  /** What a shape lends to the names of its parts: `Drift`, for `DriftEvent`. */
  readonly #stems = new Map<Shape, string>();
  readonly #uses: Map<Shape, Use[]>;

  constructor(roots: Readonly<Record<'Action' | 'Settings' | 'View' | 'Event', Shape>>) {
    this.#uses = usesOf(Object.values(roots));
    for (const [name, shape] of Object.entries(roots)) {
      if (shape.kind === 'plain' || this.of.has(shape)) this.synonyms.set(name, shape);
      else this.of.set(shape, name);
    }
    this.#nameMembers(roots.Action, 'Action');
    if (roots.Event !== roots.Action) this.#nameMembers(roots.Event, 'Event');
    for (const [shape, uses] of this.#uses) if (shape.kind !== 'literal') this.#nameStructure(shape, uses);
    this.#nameLiterals();
  }

  #pick(wishes: readonly (string | undefined)[]): string {
    const usable = wishes.filter((wish): wish is string => wish !== undefined && isUsable(wish));
    let name = usable.find((wish) => !this.#taken.has(wish));
    for (let copy = 2; name === undefined || this.#taken.has(name); copy++) name = `${usable.at(-1) ?? 'Part'}${copy}`;
    this.#taken.add(name);
    return name;
  }

  #qualified({ owner, word }: Use): string {
    return `${this.#stems.get(owner) ?? this.of.get(owner) ?? ''}${word}`;
  }

  /** The commonest word that tells what a shape is, and then that word with its owner's. */
  #wishes(uses: readonly Use[]): string[] {
    const count = (use: Use): number => uses.filter(({ word }) => word === use.word).length;
    const [telling] = uses.filter(({ word }) => !vague.includes(word)).sort((a, b) => count(b) - count(a));
    return telling ? [telling.word, this.#qualified(telling)] : uses.slice(0, 1).map((use) => this.#qualified(use));
  }

  #nameMembers(union: Shape, family: string): void {
    if (union.kind !== 'union') return;
    for (const member of union.parts.filter(({ kind }) => kind === 'class')) {
      const mark = markOf(member, union);
      const marked = /^\d/.test(mark) ? `${family}${mark}` : `${mark}${family}`;
      const tagged = member.kind === 'class' && member.fields.some((field) => constantOf(field) !== undefined);
      if (!this.of.has(member)) {
        const title = member.title && pascalCase(member.title);
        const short = family === 'Action' && tagged ? mark : tagged ? undefined : coordinatesName(member);
        this.of.set(member, this.#pick([title, short, marked]));
        if (isUsable(mark)) this.#stems.set(member, mark);
      } else if (family === 'Event') this.synonyms.set(this.#pick([marked]), member);
    }
  }

  #nameStructure(shape: Shape, uses: readonly Use[]): void {
    const classes = partsOf(shape).filter(({ kind }) => kind === 'class');
    if (shape.kind === 'union' && classes.length < 2) return;
    const title = shape.title && pascalCase(shape.title);
    const name = this.of.get(shape) ?? this.#pick([title, coordinatesName(shape), ...this.#wishes(uses)]);
    this.of.set(shape, name);
    if (name !== 'Action' && name !== 'Event') this.#nameMembers(shape, name);
  }

  #nameLiterals(): void {
    const wanted = [...this.#uses].flatMap(([shape, uses]) => {
      if (shape.kind !== 'literal' || shape.values.length < 2 || this.of.has(shape)) return [];
      if (uses.length < 2 && !shape.title && literal(shape.values).length <= longestInline) return [];
      const id = uses.find(({ word }) => word === 'Id');
      return [{ shape, wishes: id ? [this.#qualified(id)] : this.#wishes(uses) }];
    });
    for (const { shape, wishes } of wanted) {
      // Where several lists of values go by one word, none of them is the `Item`.
      const contested = wanted.some((other) => other.shape !== shape && other.wishes[0] === wishes[0]);
      this.of.set(shape, this.#pick([shape.title && pascalCase(shape.title), ...wishes.slice(contested ? -1 : 0)]));
    }
  }
}
