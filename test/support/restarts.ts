import { serveCli, startCli } from './cli.ts';

/** `matchyard serve`, which can be stopped and started again on the same port and database. */
export async function restartable(folder: string) {
  const { url, ...first } = await serveCli(folder);
  let running = first;
  return {
    url,
    get: async (path: string) => (await fetch(url + path)).json(),
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals): Promise<number | null> {
      running.child.kill(signal);
      return (await running.finished).code;
    },
    async start(): Promise<void> {
      running = startCli(folder, 'serve', '--port', new URL(url).port);
      await running.printed(/Matchyard is at/);
    },
  };
}
