import { useRef, useState } from 'preact/hooks';
import { limits } from '../../protocol/limits.ts';
import { messageOf } from '../../protocol/refusal.ts';
import type { Query } from '../addresses.ts';
import { answerTo, first } from '../api.ts';
import { type Poll, type Polled, usePolled } from '../polling.ts';

/** A Blob goes as it is, and anything else as JSON. The browser adds the cookie that says who asks. */
export async function send<T>(
  method: 'POST' | 'PATCH' | 'DELETE',
  path: string,
  content?: object,
  query: Query = {},
): Promise<T> {
  const [type, body] =
    content instanceof Blob ? ['application/octet-stream', content] : ['application/json', JSON.stringify(content)];
  const response = await answerTo(path, query, { method, ...(content && { body, headers: { 'content-type': type } }) });
  return response.status === 204 ? (undefined as T) : response.json();
}

export interface Attempt {
  busy: boolean;
  /** Why the last one failed. */
  problem: string | undefined;
  /** Does nothing while another is under way, so a double click sends one request. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of one control's requests. */
export function useAttempt(): Attempt {
  const [{ busy, problem }, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, problem: messageOf(error) });
    }
    running.current = false;
  }
  return { busy, problem, run };
}

export type Refreshed<T> = Polled<T> & { refresh(): void };

/** As `usePolled`, where `restMs` says how long each value is good for, and `refresh` cuts that short. */
export function useRefreshed<T>(key: string, load: () => Promise<T>, restMs: (value: T) => number): Refreshed<T> {
  const [round, setRound] = useState(0);
  const poll: Poll<{ value: T; dueAt: number }> = {
    async load(last) {
      if (last && performance.now() < last.dueAt) return last;
      const value = await load();
      return { value, dueAt: performance.now() + restMs(value) };
    },
    everyMs: 1000,
  };
  const { value, error } = usePolled(`${round} ${key}`, poll);
  return { value: value?.value, error, refresh: () => setRound((count) => count + 1) };
}

/** The whole of a list of teams, to search in. A long one is fetched less often, so it costs the server no more. */
export function useAll<Item extends { id: string }>(path: string, key = ''): Refreshed<Item[]> {
  async function load(): Promise<Item[]> {
    const { items } = await first<Item>(path, Number.POSITIVE_INFINITY);
    // A team that moved between two requests is in both answers.
    return [...new Map(items.map((item) => [item.id, item])).values()];
  }
  return useRefreshed(`${path} ${key}`, load, ({ length }) => 4000 * Math.max(1, Math.ceil(length / limits.pageSize)));
}
