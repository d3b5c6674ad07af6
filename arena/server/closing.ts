import type { WebSocket } from 'ws';

export const closeCodes = { normal: 1000, goingAway: 1001, policyViolation: 1008, tryAgainLater: 1013 } as const;

export function hangUp(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  // A client that ignores the close frame could otherwise go on sending for half a minute.
  setTimeout(() => socket.terminate(), 1000).unref();
}
