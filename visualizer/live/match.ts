import { useEffect, useState } from 'preact/hooks';
import { type Followed, Follower } from './follow.ts';

/** A match's gamelog. While the match runs it is the spectator's, and grows; at the end the whole one replaces it. */
export function useMatch(id: string): Followed {
  const [latest, setLatest] = useState<{ id: string; followed: Followed }>();
  useEffect(() => {
    const follower = new Follower(id, (followed) => setLatest({ id, followed }));
    return () => follower.stop();
  }, [id]);
  return latest?.id === id ? latest.followed : {};
}
