import { tournamentAddress } from '../addresses.ts';

export function projectorAddress(tournament: string): string {
  return `${tournamentAddress(tournament)}/projector`;
}
