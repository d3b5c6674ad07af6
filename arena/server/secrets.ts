import { createHash, timingSafeEqual } from 'node:crypto';

/** It takes as long however much of the two agrees. */
export function sameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}
