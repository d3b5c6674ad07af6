import type { VNode } from 'preact';
import type { GameInfo } from '../../../protocol/api.ts';
import { gameAddress } from '../../addresses.ts';
import { GameFrame } from '../game-frame.tsx';
import { type Heading, Manual } from '../manual.tsx';
import { Fields, Insides } from './fields.tsx';
import { exampleOf, fieldsOf, type Schema, tagOf, typeInWords } from './schema.ts';
import { SettingTable } from './settings.tsx';
import './reference.css';

function Shape({ schema, withExample }: { schema: Schema; withExample: boolean }): VNode {
  const all = fieldsOf(schema);
  const fields = all.filter(({ name }) => name !== 'type' || tagOf(schema) === undefined);
  return (
    <>
      {schema.description && <p>{schema.description}</p>}
      {withExample && <pre>{JSON.stringify(exampleOf(schema), null, 1).replace(/\n */g, ' ')}</pre>}
      {fields.length > 0 && <Fields fields={fields} />}
      {all.length === 0 && (
        <div>
          <div class="type">{typeInWords(schema)}</div>
          <Insides schema={schema} />
        </div>
      )}
    </>
  );
}

interface Chapter {
  anchor: string;
  text: string;
  /** Starts the anchor of each of its kinds. */
  stem?: string;
  lead?: VNode;
  schema?: Schema;
}

/** The branches of a union whose objects each have their own `type`. */
function kindsOf({ anchor, stem = anchor, schema }: Chapter): (Heading & { schema: Schema })[] {
  const branches = schema?.anyOf ?? [];
  const tags = new Set(branches.map(tagOf));
  if (tags.has(undefined) || tags.size < branches.length) return [];
  return branches.map((branch) => {
    return { anchor: `${stem}-${tagOf(branch)}`, text: tagOf(branch) ?? '', isMinor: true, schema: branch };
  });
}

function chaptersOf(game: GameInfo): Chapter[] {
  const schemas: Record<keyof GameInfo['schemas'], Schema> = game.schemas;
  const shared: Record<string, Schema> = Object.assign({}, ...Object.values(schemas).map(({ $defs }) => $defs));
  const view = <p>What your bot is shown when it is to act. It holds only what that seat may know.</p>;
  const actions = <p>What your bot answers with. An example shows the shape; the rules say which values are legal.</p>;
  const events = <p>What has happened since your bot last acted, in order.</p>;
  return [
    { anchor: 'view', text: 'View', lead: view, schema: schemas.view },
    { anchor: 'actions', text: 'Actions', stem: 'action', lead: actions, schema: schemas.action },
    { anchor: 'events', text: 'Events', stem: 'event', lead: events, schema: schemas.event },
    { anchor: 'settings', text: 'Settings', lead: <SettingTable game={game} /> },
    ...Object.entries(shared).map(([name, schema]) => ({ anchor: `shared-${name}`, text: name, schema })),
  ];
}

function Reference({ game }: { game: GameInfo }): VNode {
  const chapters = chaptersOf(game).map((chapter) => ({ ...chapter, isMinor: false, kinds: kindsOf(chapter) }));
  return (
    <Manual headings={chapters.flatMap((chapter) => [chapter, ...chapter.kinds])}>
      <p>
        What a bot of {game.title} receives and sends, as JSON. It is generated from the{' '}
        <a href={`/api${gameAddress(game.id)}`}>JSON Schemas</a> of version {game.version} of the rules, whose id is{' '}
        <code>{game.id}</code>.
      </p>
      {chapters.map(({ anchor, text, lead, schema, kinds }) => (
        <section key={anchor} class="reference">
          <h2 id={anchor}>{text}</h2>
          {lead}
          {schema && kinds.length === 0 && <Shape schema={schema} withExample={anchor === 'actions'} />}
          {kinds.map((kind) => (
            <section key={kind.anchor}>
              <h3 id={kind.anchor}>
                <code>{kind.text}</code>
              </h3>
              <Shape schema={kind.schema} withExample={anchor === 'actions'} />
            </section>
          ))}
        </section>
      ))}
    </Manual>
  );
}

export function ReferencePage({ id }: { id: string }): VNode {
  return (
    <GameFrame id={id} tab="API reference">
      {(game) => <Reference game={game} />}
    </GameFrame>
  );
}
