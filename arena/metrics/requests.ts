import type { FastifyInstance } from 'fastify';
import type { Figure } from './figure.ts';

interface Tally {
  labels: { method: string; route: string; status: string };
  count: number;
  seconds: number;
}

/** Counts the answers by their route's pattern, so that no caller can add a label's value. */
export function countRequests(app: FastifyInstance): () => Figure[] {
  const tallies = new Map<string, Tally>();
  app.addHook('onResponse', (request, reply, done) => {
    const { url } = request.routeOptions;
    const [method, route] = url === undefined ? ['other', 'other'] : [request.method, url];
    const status = String(reply.statusCode);
    const key = `${method} ${route} ${status}`;
    const tally = tallies.get(key) ?? { labels: { method, route, status }, count: 0, seconds: 0 };
    tally.count += 1;
    tally.seconds += reply.elapsedTime / 1000;
    tallies.set(key, tally);
    done();
  });

  const figure = (name: string, help: string, field: 'count' | 'seconds'): Figure => ({
    name,
    help,
    labels: ['method', 'route', 'status'],
    samples: Array.from(tallies.values(), (tally) => [tally.labels, tally[field]]),
  });
  return () => [
    figure('matchyard_http_requests_total', 'HTTP requests answered.', 'count'),
    figure('matchyard_http_request_seconds_total', 'The time from their arrival to their answer.', 'seconds'),
  ];
}
