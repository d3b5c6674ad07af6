import { Type } from '@sinclair/typebox';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../../../protocol/refusal.ts';

/** The part of a route's schema that says it takes a file. */
export const takesFile = {
  body: { content: { 'application/octet-stream': { schema: Type.Unsafe({ description: "The file's bytes." }) } } },
};

/** Adds routes that take a file as it is, whatever type it is sent as. */
export async function withRawBodies(app: FastifyInstance, addRoutes: (scope: FastifyInstance) => void): Promise<void> {
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    addRoutes(scope);
  });
}

export function fileIn({ body, headers }: FastifyRequest): Buffer {
  if (headers['content-type']?.startsWith('multipart/')) {
    throw new Refusal('send the file itself as the body, not a form; with curl, that is --data-binary @FILE');
  }
  if (!Buffer.isBuffer(body) || body.length === 0) throw new Refusal('the file is empty');
  return body;
}
