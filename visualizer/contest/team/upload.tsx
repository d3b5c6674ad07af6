import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Contest, Submission, Team } from '../../../protocol/contest.ts';
import { limits } from '../../../protocol/limits.ts';
import { printableLine } from '../../../protocol/text.ts';
import { claimDrops } from '../../share/drops.ts';
import { teamPath } from '../addresses.ts';
import { Field, Form, Picker, Refused } from '../controls.tsx';
import { submitCommand } from '../entry/new-token.tsx';
import { send, useAttempt } from '../requests.ts';
import { type Parcel, parcelOfChosen, parcelOfDropped } from './bot-files.ts';

interface Props {
  contest: Contest;
  team: Team;
  onUploaded(): void;
}

export function Upload({ contest, team, onUploaded }: Props): VNode {
  const [parcel, setParcel] = useState<Parcel | undefined>(undefined);
  /** Upload may be pressed while a large folder is still being read. */
  const [choice, setChoice] = useState<Promise<Parcel> | undefined>(undefined);
  const [state, setState] = useState('');
  const [words, setWords] = useState('');
  const reading = useAttempt();
  const message = useRef<HTMLInputElement>(null);

  function take(read: () => Promise<Parcel>): void {
    void reading.run(async () => {
      setParcel(undefined);
      setState('');
      const chosen = read();
      setChoice(chosen);
      setParcel(await chosen);
    });
  }
  useEffect(() => parcel && message.current?.focus(), [parcel]);
  useEffect(() => claimDrops('Drop your bot', (dropped) => take(() => parcelOfDropped(dropped, contest.limits))), []);

  async function upload(): Promise<void> {
    const chosen = await choice?.catch(() => undefined);
    if (!chosen) throw new Error('choose a file or a folder first');
    const query = { name: chosen.name, message: words.trim() || undefined };
    setState('Uploading…');
    const sending = send<Submission>('POST', `${teamPath(team.id)}/submissions`, chosen.content, query);
    const { version } = await sending.finally(() => setState(''));
    setState(`Uploaded as version ${version}.`);
    setParcel(undefined);
    setChoice(undefined);
    setWords('');
    onUploaded();
  }

  const pick = (files: File[]): void => take(() => parcelOfChosen(files, contest.limits));
  const invitation = reading.busy ? 'Reading…' : 'Drop a folder, a zip, a tarball or one script here';
  return (
    <div class="card padded upload">
      <div class={parcel ? 'drop-zone filled' : 'drop-zone'}>
        <p role="status">{parcel ? printableLine(parcel.description) : invitation}</p>
        <div class="buttons">
          <Picker onPick={pick}>Choose a file</Picker>
          <Picker folder onPick={pick}>
            Choose a folder
          </Picker>
        </div>
        <Refused problem={reading.problem} />
      </div>
      {/* A refusal goes with the file that it was about. */}
      <Form key={choice} verb="Upload" work={upload} beside={<p role="status">{state}</p>}>
        <Field label="What changed (optional)">
          <input
            type="text"
            value={words}
            onInput={({ currentTarget }) => setWords(currentTarget.value)}
            ref={message}
            maxLength={limits.remarkLength}
            autocomplete="off"
          />
        </Field>
      </Form>
      <p class="muted">
        It is built and tried in one match, and plays only if it passes. From a terminal:
        <code>{submitCommand('TOKEN')}</code>
      </p>
    </div>
  );
}
