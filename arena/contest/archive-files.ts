import { resultsText } from '../records/results.ts';
import { standingsText } from '../records/standings.ts';
import type { StoredTeam } from '../store/contest/teams.ts';
import { readTournament } from '../tournament/stored.ts';
import type { Contest } from './contest.ts';

/** Safe in any file system and header. The id tells apart the names that come out the same. */
export function folderOf({ name, id }: StoredTeam): string {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[A-Za-z0-9]+/g) ?? ['team'];
  return [...plain, id].join('-');
}

const text = (path: string, content: string): { path: string; bytes: Uint8Array } => ({
  path,
  bytes: Buffer.from(content),
});

/** What the organiser's download has besides the database, for reading without Matchyard. Each is made when it is asked for. */
export function* archiveFiles({ store, ladder }: Contest): Generator<{ path: string; bytes: Uint8Array }> {
  const { teams, submissions, finals } = store.contest;
  const entered = teams.all().filter(({ house }) => !house);
  const teamRows = entered.map((team) => ({
    Team: team.name,
    Contact: team.contact,
    'Signed Up': team.createdAt,
    Versions: team.versions,
    'Active Version': team.activeVersion ?? '',
    Disqualified: team.disqualified ?? '',
    Folder: `code/${folderOf(team)}`,
  }));
  yield text('teams.csv', resultsText(teamRows));

  const ladderRows = ladder.standings().map((entry) => ({
    Rank: entry.rank,
    Team: entry.name,
    Version: entry.version,
    Rating: Number(entry.rating.toFixed(2)),
    Error: Number(entry.error.toFixed(2)),
    Played: entry.played,
    Won: entry.wins,
    Drawn: entry.draws,
    Lost: entry.losses,
  }));
  yield text('ladder.csv', resultsText(ladderRows));
  for (const { id } of finals.all()) yield text(`finals/${id}.csv`, standingsText(readTournament(store, id)));

  const bySeq = new Map(entered.map((team) => [team.seq, team]));
  const uploads = submissions.all().flatMap((submission) => {
    const team = bySeq.get(submission.team);
    return team ? [{ ...submission, name: team.name, path: `code/${folderOf(team)}/v${submission.version}.zip` }] : [];
  });
  const uploadRows = uploads.map((upload) => ({
    Team: upload.name,
    Version: upload.version,
    Uploaded: upload.uploadedAt,
    Status: upload.status,
    Problem: upload.problem ?? '',
    Message: upload.message,
    Hash: upload.hash,
    File: upload.path,
  }));
  yield text('submissions.csv', resultsText(uploadRows));
  for (const { path, hash } of uploads) yield { path, bytes: submissions.zip(hash) };
}
