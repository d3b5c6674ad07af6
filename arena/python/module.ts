import type { Game } from '../../games/kit/game.ts';
import { Names } from './names.ts';
import { constantOf, type Field, partsOf, type Shape, Shapes } from './shapes.ts';
import { attributesFor, docstring, filled, impliedKey, lineWidth, literal } from './spelling.ts';

export { pythonModuleName } from './spelling.ts';

const indent = '    ';

/** A description belongs to a type only if every use of the type has the same one. */
function descriptionOf({ descriptions }: Shape): string | undefined {
  return descriptions.size === 1 ? [...descriptions][0] : undefined;
}

/** The definitions of a module, each after those that it uses. */
class Definitions {
  readonly blocks: string[] = [];
  readonly imports = new Set<string>();
  readonly #names: Names;
  readonly #written = new Set<Shape>();

  constructor(names: Names) {
    this.#names = names;
  }

  /** How an annotation refers to the shape. */
  mention(shape: Shape): string {
    const name = this.#names.of.get(shape);
    if (name === undefined) return this.#spelledOut(shape);
    if (!this.#written.has(shape)) {
      this.#written.add(shape);
      const lines = shape.kind === 'class' ? this.#class(name, shape, shape.fields) : this.#alias(name, shape);
      this.blocks.push(lines.join('\n'));
    }
    return name;
  }

  #spelledOut(shape: Shape): string {
    if (shape.kind === 'plain') return shape.type;
    if (shape.kind === 'literal') return `${this.#use('Literal')}[${shape.values.map(literal).join(', ')}]`;
    const parts = partsOf(shape).map((part) => this.mention(part));
    if (shape.kind === 'list') return `tuple[${parts[0]}, ...]`;
    if (shape.kind === 'map') return `${this.#use('Mapping')}[str, ${parts[0]}]`;
    if (shape.kind === 'tuple') return `tuple[${parts.join(', ') || '()'}]`;
    return [...parts, ...(shape.kind === 'nullable' ? ['None'] : [])].join(' | ');
  }

  #use(name: string): string {
    this.imports.add(name);
    return name;
  }

  #alias(name: string, shape: Shape): string[] {
    const head = `${name}: TypeAlias =`;
    const line = `${head} ${this.#spelledOut(shape)}`;
    const doc = shape.kind === 'literal' ? [] : docstring(descriptionOf(shape), '');
    if (line.length > lineWidth && shape.kind === 'literal') {
      const values = shape.values.map((value) => `${literal(value)},`);
      return [`${head} Literal[`, ...filled(values, indent), ']'];
    }
    if (line.length <= lineWidth || shape.kind !== 'union') return [line, ...doc];
    const members = shape.parts.map((part, index) => `${index > 0 ? '| ' : ''}${this.mention(part)}`);
    return [`${head} (`, ...filled(members, indent), ')', ...doc];
  }

  #class(name: string, shape: Shape, fields: readonly Field[]): string[] {
    const attributes = attributesFor(fields.map(({ key }) => key));
    const rank = (field: Field): number => (constantOf(field) !== undefined ? 0 : field.optional ? 2 : 1);
    const members = fields
      .toSorted((a, b) => rank(a) - rank(b))
      .flatMap((field) => [
        `${indent}${attributes.get(field.key)}: ${this.#annotation(field)}`,
        ...docstring(field.description, indent),
      ]);
    const odd = [...attributes].filter(([key, attribute]) => impliedKey(attribute) !== key);
    if (odd.length > 0) {
      const pairs = odd.map(([key, attribute]) => `${literal(attribute)}: ${literal(key)},`);
      const head = `${indent}_json_keys: ${this.#use('ClassVar')}[dict[str, str]] = {`;
      members.push(head, ...filled(pairs, indent + indent), `${indent}}`);
    }
    const doc = docstring(descriptionOf(shape), indent);
    const body = [...doc, ...(doc.length > 0 && members.length > 0 ? [''] : []), ...members];
    const decorator = `@${this.#use('dataclass')}(frozen=True, slots=True)`;
    return [decorator, `class ${name}:`, ...(body.length > 0 ? body : [`${indent}pass`])];
  }

  #annotation(field: Field): string {
    const type = this.mention(field.shape);
    const constant = constantOf(field);
    if (constant !== undefined) return `${this.#use('ClassVar')}[${type}] = ${literal(constant)}`;
    return field.optional ? `${type} = ${literal(field.fallback)}` : type;
  }
}

function importLines(used: ReadonlySet<string>): string[] {
  return [
    ...(used.has('Mapping') ? ['from collections.abc import Mapping'] : []),
    ...(used.has('dataclass') ? ['from dataclasses import dataclass'] : []),
    `from typing import ${[...['ClassVar', 'Literal'].filter((name) => used.has(name)), 'TypeAlias'].join(', ')}`,
    '',
    'import matchyard',
  ];
}

/** A schema's own words may be too long for a line, or look like ASCII without being so. Neither is ours to change. */
function exemptions(source: string): string[] {
  const long = source.split('\n').some((line) => line.length > lineWidth);
  if (!long && !/\P{ASCII}/u.test(source)) return [];
  return ['# ruff: noqa: E501, RUF001, RUF002, RUF100'];
}

/** The source of `matchyard/games/<name>.py`: a game's settings, views, actions and events as Python types. */
export function pythonModule({ id, title, version, schemas }: Game): string {
  const shapes = new Shapes();
  const roots = {
    Action: shapes.read(schemas.action),
    Settings: shapes.read(schemas.settings),
    View: shapes.read(schemas.view),
    Event: shapes.read(schemas.event),
  };
  const names = new Names(roots);
  const definitions = new Definitions(names);
  for (const root of Object.values(roots)) definitions.mention(root);
  const synonyms = [...names.synonyms].map(([name, shape]) => `${name}: TypeAlias = ${definitions.mention(shape)}`);
  const closing = [
    ...synonyms,
    'Match: TypeAlias = matchyard.Match[Settings]',
    'Turn: TypeAlias = matchyard.Turn[Settings, View, Action, Event]',
    'Outcome: TypeAlias = matchyard.Outcome[View, Action, Event]',
    'MatchEnd: TypeAlias = matchyard.MatchEnd[View, Event]',
    '',
    'game: matchyard.Game[Settings, View, Action, Event] = matchyard.Game(',
    `${indent}${literal(id)}, version=${version}, settings=Settings, view=View, action=Action, event=Event`,
    ')',
  ];
  const blocks = [...definitions.blocks, closing.join('\n')];
  const source = [
    ...docstring(`The types of ${title}.`, ''),
    '',
    ...importLines(definitions.imports),
    // Import sorters want two blank lines before a class, and one before anything else.
    ...(blocks[0]?.startsWith('@') ? ['', ''] : ['']),
    blocks.join('\n\n\n'),
  ].join('\n');
  return ["# Generated from the game's schemas. Do not edit.", '# fmt: off', ...exemptions(source), source, ''].join(
    '\n',
  );
}
