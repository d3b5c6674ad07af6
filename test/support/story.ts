/** All of a tournament that its seed decides: everything but ids and times. */
export function storyOf({ status, matches, meetings, standings, comparison }) {
  return {
    status,
    standings,
    comparison,
    meetings: meetings.map((meeting) => ({ ...meeting, matches: meeting.matches.length })),
    matches: matches.map(({ players, result, turns }) => ({ players, result, turns })),
  };
}
