import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useKey } from './keys.ts';

export type KeyHelp = readonly (readonly [keys: readonly string[], meaning: string])[];

const everywhere: KeyHelp = [
  [['Tab', 'Enter'], 'Reach a link or a button, and use it'],
  [['?'], 'Show or hide this list'],
];

/** The list of keys, and the button and the key that open it. */
export function Help({ keys }: { keys: KeyHelp }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const toggle = (): void => (dialog.current?.open ? dialog.current.close() : dialog.current?.showModal());
  useKey(({ key }) => (key === '?' ? toggle : undefined));
  return (
    <>
      <button type="button" class="help" aria-label="Keyboard shortcuts" title="Keyboard shortcuts" onClick={toggle}>
        ?
      </button>
      <dialog class="card key-list" ref={dialog} aria-labelledby="key-list-title">
        <h2 id="key-list-title">Keys</h2>
        <dl>
          {[...keys, ...everywhere].map(([names, meaning]) => (
            <div key={meaning}>
              <dt>
                {names.map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <button type="button" onClick={toggle}>
          Close
        </button>
      </dialog>
    </>
  );
}
