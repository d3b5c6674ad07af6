import { arena } from './arena.ts';

/** A bare socket in each seat of a running match, with all that an onlooker can fetch of it. */
export async function seated(game, settings = {}, { seats = 2, ...extras } = {}) {
  const server = await arena();
  const bots = await Promise.all(Array.from({ length: seats }, () => server.dial()));
  for (const [seat, bot] of bots.entries()) {
    bot.join({ game, settings, seat, seats, clock: { bankMs: null }, updates: true, ...extras });
  }
  const starts = await Promise.all(bots.map((bot) => bot.next('start')));
  const { match } = starts[0];
  const paths = [...Object.keys((await server.get('/api/openapi.json')).paths), '/matches/{id}'];
  async function everyRoute() {
    const bodies = paths.map(async (path) => [
      path,
      await (await fetch(server.url + path.replace('{id}', path.endsWith('/openings') ? game : match))).text(),
    ]);
    const routes = Object.fromEntries(await Promise.all(bodies));
    // The other figures are of the process and of these very requests.
    return { ...routes, '/metrics': routes['/metrics'].match(/^matchyard_(database_bytes|\w*matches).*/gm).join() };
  }
  return { ...server, bots, starts, match, everyRoute };
}
