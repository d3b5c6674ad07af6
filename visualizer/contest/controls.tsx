// Buttons, forms and dialogs that ask the server for something, and show its refusal where it was asked.
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { printable } from '../../protocol/text.ts';
import { useCopying } from '../shell/copying.ts';
import { sentence } from '../wording.ts';
import { useAttempt } from './requests.ts';
import './controls.css';

interface Working {
  work(): Promise<unknown>;
  children?: ComponentChildren;
}

export function Refused({ problem }: { problem: string | undefined }): VNode | null {
  if (problem === undefined) return null;
  // A message may start with a file's name, whose case matters.
  const text = /^[a-z]+,? /.test(problem) ? sentence(problem) : problem;
  return (
    <p class="refused" role="alert">
      {printable(text)}
    </p>
  );
}

export function Act({ work, label, children }: Working & { label?: string }): VNode {
  const { busy, problem, run } = useAttempt();
  return (
    <>
      <button type="button" aria-label={label} aria-disabled={busy} onClick={() => run(work)}>
        {children}
      </button>
      <Refused problem={problem} />
    </>
  );
}

interface FormProps {
  /** On its button. */
  verb: string;
  work(fields: FormData): Promise<unknown>;
  /** Whether it does harm that cannot be put right with another click. */
  grave?: boolean;
  /** Goes after its button. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Form({ verb, work, grave, beside, children }: FormProps): VNode {
  const { busy, problem, run } = useAttempt();
  return (
    <form
      class="asking"
      onSubmit={(event) => {
        const form = event.currentTarget;
        event.preventDefault();
        void run(() => work(new FormData(form)));
      }}
    >
      {children}
      <Refused problem={problem} />
      <div class="buttons">
        <button type="submit" class={grave ? 'primary grave' : 'primary'} aria-disabled={busy}>
          {verb}
        </button>
        {beside}
      </div>
    </form>
  );
}

export function textOf(fields: FormData, name: string): string {
  return String(fields.get(name) ?? '').trim();
}

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child.
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

type DialogProps = Omit<FormProps, 'beside'> & { title: string; onClose(): void };

/** A form over the page, open for as long as it is drawn. It closes when its work is done. */
export function Dialog({ title, onClose, work, ...form }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const cancel = useRef<HTMLButtonElement>(null);
  const id = useId();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // An Enter that is held down must not answer the question that it opened.
    if (document.activeElement?.matches('.grave')) cancel.current?.focus();
  }, []);
  return (
    <dialog class="card question" ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      <Form
        {...form}
        work={(fields) => work(fields).then(close)}
        beside={
          <button type="button" ref={cancel} onClick={close}>
            Cancel
          </button>
        }
      />
    </dialog>
  );
}

/** A button that opens a `Dialog`. `label` is for a screen reader, where several buttons have one `name`. */
export function Ask({
  name,
  label,
  ...dialog
}: Omit<DialogProps, 'onClose'> & { name: string; label?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-label={label} onClick={() => setOpen(true)}>
        {name}
      </button>
      {isOpen && <Dialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Text to take elsewhere. `what` completes "Copy …". */
export function Copyable({ text, what }: { text: string; what: string }): VNode {
  const [outcome, copy] = useCopying('Copy it by hand');
  return (
    <div class="copyable">
      <pre>{text}</pre>
      <button type="button" aria-live="polite" onClick={() => copy(text)}>
        {outcome ?? 'Copy'}
        {outcome === undefined && <span class="unseen"> {what}</span>}
      </button>
    </div>
  );
}

interface PickerProps {
  folder?: boolean;
  onPick(files: File[]): void;
  children: string;
}

/** A button that opens the browser's chooser of files. */
export function Picker({ folder = false, onPick, children }: PickerProps): VNode {
  return (
    <label class="button picker">
      {children}
      <input
        type="file"
        class="unseen"
        {...(folder && { webkitdirectory: true })}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Otherwise choosing the same file again, once it is put right, would not be a change.
          input.value = '';
          if (files.length > 0) onPick(files);
        }}
      />
    </label>
  );
}
