import type { WebSocket } from 'ws';

export const closeCodes = { normal: 1000, goingAway: 1001, policyViolation: 1008, tryAgainLater: 1013 } as const;

/** A `rejoin` that cannot be answered now. Bots take a closed connection as a reason to try again, and an error as final. */
export class NotNow extends Error {}

export function hangUp(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  // A client that ignores the close frame could otherwise go on sending for half a minute.
  setTimeout(() => socket.terminate(), 1000).unref();
}
