import type { VNode } from 'preact';
import type { GameInfo } from '../../../protocol/api.ts';
import { Wide } from '../manual.tsx';
import { Insides } from './fields.tsx';
import { fieldsOf, typeInWords } from './schema.ts';

export function SettingTable({ game: { id, schemas, presets } }: { game: GameInfo }): VNode {
  const fields = fieldsOf(schemas.settings);
  if (fields.length === 0) return <p>This game has no settings.</p>;
  const usual = fields.find(({ name }) => name === 'preset')?.schema.default;
  const others = Object.keys(presets).filter((name) => name !== usual);
  const valueIn = (preset: unknown, name: string, fallback: unknown): string =>
    JSON.stringify(name === 'preset' ? (preset ?? fallback) : (presets[String(preset)]?.[name] ?? fallback));
  return (
    <>
      <p>
        Change one with <code>matchyard match {id} … --set NAME=VALUE</code>, or in the <code>settings</code> of a{' '}
        <code>join</code>.
        {others.length > 0 && ' A preset is a bundle of values, in bold where they are not the default.'}
      </p>
      <Wide>
        <table class="settings">
          <thead>
            <tr>
              <th>Setting</th>
              <th>Default</th>
              {others.map((name) => (
                <th key={name}>Preset {name}</th>
              ))}
              <th>Meaning</th>
            </tr>
          </thead>
          <tbody>
            {fields.map(({ name, schema }) => {
              const byDefault = valueIn(usual, name, schema.default);
              return (
                <tr key={name}>
                  <td>
                    <code>{name}</code>
                  </td>
                  <td>{byDefault}</td>
                  {others.map((preset) => {
                    const value = valueIn(preset, name, schema.default);
                    return <td key={preset}>{value === byDefault ? value : <strong>{value}</strong>}</td>;
                  })}
                  <td class="meaning">
                    {schema.description}
                    <div class="type">{typeInWords(schema)}</div>
                    <Insides schema={schema} />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Wide>
    </>
  );
}
