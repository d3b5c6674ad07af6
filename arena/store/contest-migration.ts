// The sixth migration. Like the others, it is never edited once released.
import { tally } from './browsing-migration.ts';

const tables = `
  -- One row, in a database that holds a contest.
  CREATE TABLE contest (
    one           INTEGER PRIMARY KEY CHECK (one = 1),
    id            TEXT NOT NULL,
    seed          TEXT NOT NULL,
    terms         TEXT NOT NULL,  -- JSON: game, gameVersion, seats, settings and clock
    frozen        INTEGER NOT NULL DEFAULT 0,
    ladder_paused INTEGER NOT NULL DEFAULT 0,
    owner         TEXT,
    file          TEXT            -- the database that the owner has open, which a copy is not
  ) STRICT;

  CREATE TABLE teams (
    seq          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    name         TEXT NOT NULL,
    name_key     TEXT NOT NULL UNIQUE, -- the same for names that differ only in case, spacing or unseen characters
    contact      TEXT NOT NULL,
    house        INTEGER NOT NULL,     -- a house bot on the ladder
    created_at   TEXT NOT NULL,
    disqualified TEXT,
    active       INTEGER REFERENCES submissions (seq)
  ) STRICT;
  CREATE INDEX disqualified_teams ON teams (name) WHERE disqualified IS NOT NULL;

  CREATE TABLE tokens (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    hash       BLOB NOT NULL UNIQUE,   -- SHA-256
    team       INTEGER REFERENCES teams (seq), -- NULL for the organiser
    ending     TEXT NOT NULL,
    created_at TEXT NOT NULL,
    revoked_at TEXT
  ) STRICT;
  CREATE INDEX tokens_by_team ON tokens (team) WHERE revoked_at IS NULL;

  CREATE TABLE bundles (hash TEXT PRIMARY KEY, zip BLOB NOT NULL) STRICT;

  CREATE TABLE submissions (
    seq         INTEGER PRIMARY KEY,
    team        INTEGER NOT NULL REFERENCES teams (seq),
    version     INTEGER NOT NULL,
    status      TEXT NOT NULL,
    hash        TEXT NOT NULL,         -- of its bundle; a house bot has none
    files       INTEGER NOT NULL,
    bytes       INTEGER NOT NULL,
    message     TEXT NOT NULL,
    uploaded_at TEXT NOT NULL,
    problem     TEXT,
    trial       TEXT,
    build_log   TEXT NOT NULL DEFAULT '',
    output      TEXT NOT NULL DEFAULT '',
    UNIQUE (team, version)
  ) STRICT;
  CREATE INDEX submissions_by_trial ON submissions (trial);
  CREATE INDEX submissions_by_status ON submissions (status);

  CREATE TABLE challenges (
    seq        INTEGER PRIMARY KEY,
    challenger INTEGER NOT NULL REFERENCES teams (seq),
    created_at TEXT NOT NULL
  ) STRICT;
  CREATE INDEX challenges_by_challenger ON challenges (challenger, created_at);
  CREATE TABLE challenge_teams (
    team      INTEGER NOT NULL REFERENCES teams (seq),
    challenge INTEGER NOT NULL REFERENCES challenges (seq),
    PRIMARY KEY (team, challenge)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX teams_by_challenge ON challenge_teams (challenge);

  -- A match that is to be played outside a tournament's schedule.
  CREATE TABLE bookings (
    seq       INTEGER PRIMARY KEY,
    kind      TEXT NOT NULL,           -- ladder, challenge or again
    entries   TEXT NOT NULL,           -- JSON: by seat, a submission, or null for random
    layout    INTEGER NOT NULL,        -- bookings with the same layout are played on the same board
    challenge INTEGER REFERENCES challenges (seq),
    replaces  TEXT,                    -- the match that is played again
    match     TEXT,                    -- its latest try
    done      INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX open_bookings ON bookings (seq) WHERE NOT done;
  CREATE INDEX replacements ON bookings (replaces) WHERE replaces IS NOT NULL;
  CREATE INDEX bookings_by_match ON bookings (match);
  CREATE INDEX bookings_by_challenge ON bookings (challenge) WHERE challenge IS NOT NULL;

  -- Each seat of each rated match. The ratings follow from the ranks, taken in this order.
  CREATE TABLE ratings (
    seq        INTEGER PRIMARY KEY,
    booking    INTEGER NOT NULL REFERENCES bookings (seq),
    seat       INTEGER NOT NULL,
    team       INTEGER NOT NULL REFERENCES teams (seq),
    submission INTEGER NOT NULL REFERENCES submissions (seq),
    rank       INTEGER NOT NULL,
    outcome    TEXT NOT NULL,          -- wins, draws or losses
    mu         REAL NOT NULL,
    sigma      REAL NOT NULL,
    rated_at   TEXT NOT NULL,
    UNIQUE (booking, seat)
  ) STRICT;
  CREATE INDEX ratings_by_team ON ratings (team);

  CREATE TABLE finals (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE REFERENCES tournaments (id),
    submissions TEXT NOT NULL,         -- JSON: by seed
    stopped     INTEGER NOT NULL DEFAULT 0 -- by the organiser, so that a restart leaves it be
  ) STRICT;`;

// The matches of a hidden tournament are listed under it alone, and are in no bot's record until it is revealed.
const hiding = `
  ALTER TABLE tournaments ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
  -- How often a result has been replaced.
  ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX hidden_tournaments ON tournaments (id) WHERE hidden;

  DROP TRIGGER list_match;
  DROP TRIGGER tally_match;
  CREATE TRIGGER list_match AFTER UPDATE OF status, tournament ON matches
  WHEN old.status != 'running' OR new.turns IS NULL BEGIN
    INSERT INTO listings SELECT * FROM due_listings
    WHERE match = new.seq
      AND (tournament != '' OR NOT EXISTS (SELECT 1 FROM tournaments WHERE id = new.tournament AND hidden))
    ON CONFLICT DO NOTHING;
  END;
  CREATE TRIGGER tally_match AFTER UPDATE OF status ON matches
  WHEN new.status = 'finished' AND old.status != 'finished' AND (old.status != 'running' OR new.turns IS NULL)
    AND NOT EXISTS (SELECT 1 FROM tournaments WHERE id = new.tournament AND hidden)
  BEGIN ${tally('= new.seq')} END;`;

export const contestMigration = tables + hiding;
