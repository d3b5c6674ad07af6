import type { VNode } from 'preact';
import { printableLine } from '../../../protocol/text.ts';
import { shellWord } from '../../wording.ts';
import { Copyable } from '../controls.tsx';

export function submitCommand(token: string): string {
  return `matchyard submit my-bot --server ${shellWord(location.origin)} --token ${shellWord(token)}`;
}

/** A token, at the one time that anybody sees it. */
export function NewToken({ team, token }: { team: string; token: string }): VNode {
  return (
    <div class="new-token">
      <p role="status">
        <strong>Save this token now: it is shown only once.</strong> Whoever has it can act as {printableLine(team)}.
      </p>
      <Copyable text={token} what="the token" />
      <p>To upload a bot's folder from a terminal:</p>
      <Copyable text={submitCommand(token)} what="the command" />
    </div>
  );
}
