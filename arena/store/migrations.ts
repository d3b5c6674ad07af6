import { browsingMigration, list, tally } from './browsing-migration.ts';
import { contestMigration } from './contest-migration.ts';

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
  `
  -- JSON: seats, games, rounds, lives, tiebreaks and sprt.
  ALTER TABLE tournaments ADD COLUMN structure TEXT NOT NULL
    DEFAULT '{"seats":2,"games":2,"rounds":1,"lives":null,"tiebreaks":null,"sprt":null}';
  -- JSON: how to start its bots again. Without it a tournament cannot be resumed.
  ALTER TABLE tournaments ADD COLUMN launch TEXT;

  CREATE TABLE meetings (
    tournament TEXT NOT NULL REFERENCES tournaments (id),
    number     INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    bots       TEXT NOT NULL,    -- JSON, as in slots; one bot is a bye
    bracket    INTEGER,
    losing     INTEGER,          -- how many of them lose a life
    PRIMARY KEY (tournament, number)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO meetings (tournament, round, bots, number)
    SELECT tournament, round, bots, layout - 1 FROM slots
    WHERE (tournament, number) IN (SELECT tournament, min(number) FROM slots GROUP BY tournament, layout);

  ALTER TABLE slots RENAME COLUMN round TO meeting;
  UPDATE slots SET meeting = layout - 1;
  `,
  `
  CREATE TABLE game_folders (
    id      TEXT NOT NULL,
    version INTEGER NOT NULL,
    folder  TEXT NOT NULL,       -- an absolute path
    UNIQUE (id, version)
  ) STRICT;
  `,
  browsingMigration,
  `
  -- JSON: by seat, the house bot that plays it or null. Only a match that has this can be resumed.
  ALTER TABLE matches ADD COLUMN seating TEXT;

  -- What has happened in such a match since its last frame, for as long as it is running.
  CREATE TABLE checkpoints (
    match INTEGER NOT NULL REFERENCES matches (seq),
    part  INTEGER NOT NULL,
    data  TEXT NOT NULL,         -- JSON
    PRIMARY KEY (match, part)
  ) STRICT, WITHOUT ROWID;

  -- A statement that closes a running match and counts its turns files the match itself.
  DROP TRIGGER list_match;
  DROP TRIGGER tally_match;
  CREATE TRIGGER list_match AFTER UPDATE OF status, tournament ON matches
  WHEN old.status != 'running' OR new.turns IS NULL BEGIN ${list('= new.seq')} END;
  CREATE TRIGGER tally_match AFTER UPDATE OF status ON matches
  WHEN new.status = 'finished' AND old.status != 'finished' AND (old.status != 'running' OR new.turns IS NULL)
  BEGIN ${tally('= new.seq')} END;
  `,
  contestMigration,
];
