const KiB = 1024;
const MiB = 1024 * KiB;

/** Every bound on what bots and files may bring. docs/limits.md says what happens past each. */
export const limits = {
  messageBytes: 256 * KiB,
  nesting: 32,
  actionsPerMessage: 1000,
  illegalRun: 100,
  nameLength: 64,
  passwordLength: 256,
  seedLength: 256,
  seats: 16,
  clockMs: 24 * 3600 * 1000,

  noteCharsPerTurn: 64 * KiB,
  noteCharsPerMatch: 4 * MiB,
  outputCharsPerTurn: 16 * KiB,
  outputCharsPerMatch: MiB,
  lastOutputChars: 4 * KiB,
  rejectionsPerTurn: 10,

  messageBurst: 200,
  messagesPerSecond: 50,
  unreadBytes: 4 * MiB,
  connections: 10_000,
  waitingRooms: 1000,
  liveMatches: 5000,
  absentMs: 10 * 60 * 1000,
  unseatedMs: 10 * 60 * 1000,
  requestsPerSecond: 500,
  pageSize: 200,
  searchingSeats: 32,
  searchBytes: 1024 * MiB,

  startupMs: 20_000,
  manifestBytes: MiB,
  buildSteps: 100,
  buildMs: 10 * 60 * 1000,
  buildOutputChars: 4 * KiB,
  searchMs: 60_000,
  searchPlayouts: 1_000_000,
  botFiles: 20_000,
  botBytes: 1024 * MiB,
  tournamentBots: 256,
  tournamentMatches: 100_000,
  swissRounds: 1000,
  lives: 100,
  tiebreaks: 100,
  sprtElo: 200,
  jobs: 256,
  warmBots: 16,
  triesPerMatch: 3,
  balanceMatches: 100_000,

  tournamentFileBytes: MiB,
  fileBytes: 64 * MiB,
  fileNesting: 64,
  importedMatches: 20_000,
  sheetCells: 1_000_000,
  rowBytes: MiB,
} as const;

export type Limits = { readonly [Name in keyof typeof limits]: number };
