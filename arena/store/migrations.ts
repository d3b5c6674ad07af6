/** A database's `user_version` is how many of these it has had. Append to the list; never edit an entry. */
export const migrations: readonly string[] = [
  `
  CREATE TABLE tournaments (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    game       TEXT NOT NULL,
    format     TEXT NOT NULL,
    status     TEXT NOT NULL,
    owner      TEXT,            -- host and pid of the process that is running it
    started_at TEXT NOT NULL,
    seed       TEXT NOT NULL,
    settings   TEXT NOT NULL,   -- JSON, as are the next two
    clock      TEXT NOT NULL,
    bots       TEXT NOT NULL
  ) STRICT;

  CREATE TABLE slots (
    tournament TEXT NOT NULL REFERENCES tournaments (id),
    number     INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    layout     INTEGER NOT NULL, -- slots with the same layout are played on the same board
    bots       TEXT NOT NULL,    -- JSON: by seat, indexes into the tournament's bots
    PRIMARY KEY (tournament, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE matches (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    game         TEXT NOT NULL,
    game_version INTEGER NOT NULL,
    status       TEXT NOT NULL,
    owner        TEXT,
    tournament   TEXT,
    slot         INTEGER,       -- NULL unless it was played for a tournament of this database
    started_at   TEXT NOT NULL,
    duration_ms  REAL,
    turns        INTEGER,       -- NULL until the match is closed
    fault        TEXT,
    fault_stack  TEXT,
    players      TEXT NOT NULL, -- JSON, as are all below
    settings     TEXT NOT NULL,
    clock        TEXT NOT NULL,
    result       TEXT NOT NULL,
    forfeits     TEXT NOT NULL,
    seeds        TEXT NOT NULL,
    first_view   TEXT NOT NULL
  ) STRICT;
  CREATE INDEX matches_by_game ON matches (game);
  CREATE INDEX matches_by_status ON matches (status);
  CREATE INDEX matches_by_tournament ON matches (tournament) WHERE tournament IS NOT NULL;
  CREATE UNIQUE INDEX one_result_a_slot ON matches (tournament, slot) WHERE status = 'finished' AND slot IS NOT NULL;

  CREATE TABLE frames (
    match  INTEGER NOT NULL REFERENCES matches (seq),
    number INTEGER NOT NULL,
    frame  TEXT NOT NULL,       -- JSON, as in an exported gamelog
    UNIQUE (match, number)
  ) STRICT;

  CREATE TABLE tickets (
    hash  BLOB PRIMARY KEY,     -- SHA-256, so that a copy of the database takes no one's seat
    match INTEGER NOT NULL REFERENCES matches (seq),
    seat  INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  `,
];
