import type { VNode } from 'preact';
import { plural } from '../../../protocol/text.ts';
import { type Field, fieldsOf, inlineChoices, layersOf, refName, type Schema, tagOf, typeInWords } from './schema.ts';

/** What a type has inside it, folded away: the fields of its objects, and its long lists of values. */
export function Insides({ schema }: { schema: Schema }): VNode {
  const parts = layersOf(schema).map((layer, index) => {
    const [fields, shared] = [fieldsOf(layer), layer.$ref?.includes('$defs') && refName(layer)];
    if (shared) {
      return (
        <p key={index}>
          See <a href={`#shared-${shared}`}>{shared}</a>.
        </p>
      );
    }
    if (layer.enum && layer.enum.length > inlineChoices) {
      return (
        <details key={index}>
          <summary>{layer.enum.length} values</summary>
          <p class="values">{layer.enum.map((value) => JSON.stringify(value)).join(', ')}</p>
        </details>
      );
    }
    if (fields.length === 0) return null;
    const names = fields.map(({ name }) => name);
    return (
      <details key={index}>
        <summary>
          {tagOf(layer) ?? plural(fields.length, 'field')}: {names.slice(0, inlineChoices).join(', ')}
          {names.length > inlineChoices && ', …'}
        </summary>
        <Fields fields={fields} />
      </details>
    );
  });
  return <>{parts}</>;
}

export function Fields({ fields }: { fields: readonly Field[] }): VNode {
  return (
    <dl class="fields">
      {fields.map(({ name, schema, isOptional }) => (
        <div key={name}>
          <dt>
            <code>{name}</code>
          </dt>
          <dd>
            <div class="type">
              {typeInWords(schema)}
              {isOptional && '; optional'}
              {'default' in schema && `; ${JSON.stringify(schema.default)} by default`}
            </div>
            {[...new Set(layersOf(schema).map((layer) => !tagOf(layer) && layer.description))]
              .filter(Boolean)
              .join(' ')}
            <Insides schema={schema} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
