// The fourth migration. Like the others, it is never edited once released.
//
// Its tables hold nothing that `matches` does not. Triggers keep them, so they are right whichever statement or
// process ends a match. The fifth migration leaves the usual way, that of `MatchRows`, to `Filing`.

const tables = `
  CREATE TABLE played_games (id TEXT PRIMARY KEY, matches INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE bots (seq INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
  CREATE INDEX bots_in_order ON bots (lower(name), name);

  -- A match that has ended, under each tournament, bot and pair of bots that it may be asked for by. '' is any.
  CREATE TABLE listings (
    tournament TEXT NOT NULL,
    bot        TEXT NOT NULL,
    rival      TEXT NOT NULL,    -- sorts after bot
    game       TEXT NOT NULL,
    ending     TEXT NOT NULL,
    match      INTEGER NOT NULL,
    PRIMARY KEY (tournament, bot, rival, game, ending, match)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE bot_seats (
    bot       TEXT NOT NULL,
    game      TEXT NOT NULL,
    seats     INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    drawn     INTEGER NOT NULL,
    lost      INTEGER NOT NULL,
    ranks     INTEGER NOT NULL,  -- their sum
    self_play INTEGER NOT NULL,  -- matches in which this was the first of several seats that it had
    latest    INTEGER NOT NULL,  -- a match
    PRIMARY KEY (bot, game, seats, seat)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE bot_rivals (
    bot    TEXT NOT NULL,
    game   TEXT NOT NULL,
    rival  TEXT NOT NULL,
    ahead  INTEGER NOT NULL,
    level  INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    PRIMARY KEY (bot, game, rival)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE bot_forfeits (
    bot    TEXT NOT NULL,
    game   TEXT NOT NULL,
    cause  TEXT NOT NULL,
    count  INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (bot, game, cause)
  ) STRICT, WITHOUT ROWID;`;

const views = `
  CREATE VIEW due_listings AS
    SELECT scope.value AS tournament, one.value ->> 'name' AS bot, other.value ->> 'name' AS rival, game,
      CASE WHEN status = 'aborted' THEN 'aborted' ELSE coalesce(
        (SELECT value ->> 'cause' FROM json_each(forfeits) WHERE result ->> 'reason' GLOB (value ->> 'cause') || ':*'),
        (SELECT iif(count(*) > 1 AND max(value) = 1, 'draw', NULL) FROM json_each(result, '$.ranks')),
        'decisive') END AS ending,
      seq AS match
    FROM matches, json_each(json_array('', matches.tournament)) AS scope,
      json_each(json_insert(players, '$[#]', json('{"name":""}'))) AS one,
      json_each(json_insert(players, '$[#]', json('{"name":""}'))) AS other
    WHERE status != 'running' AND scope.value IS NOT NULL AND (rival = '' OR (bot != '' AND bot < rival));

  CREATE VIEW finished_seats AS
    SELECT seq AS match, game, json_array_length(players) AS seats, own.key AS seat, own.value ->> 'name' AS bot,
      (SELECT 1 + count(*) FROM json_each(result, '$.ranks') WHERE value < result -> 'ranks' ->> own.key) AS rank,
      (SELECT count(*) > 1 AND max(value) = 1 FROM json_each(result, '$.ranks')) IS TRUE AS drawn,
      (SELECT count(*) = 1 FROM json_each(players) WHERE value ->> 'name' = own.value ->> 'name') AS alone,
      (SELECT min(key) FROM json_each(players) WHERE value ->> 'name' = own.value ->> 'name') AS first_seat
    FROM matches, json_each(players) AS own WHERE status = 'finished';`;

/** Each of these takes a test of a match's `seq`: one match in a trigger, and all of them in the migration. */
const enrol = (which: string): string => `
  INSERT INTO played_games SELECT game, 1 FROM matches WHERE seq ${which}
    ON CONFLICT DO UPDATE SET matches = matches + 1;
  INSERT INTO bots (name) SELECT value ->> 'name' FROM matches, json_each(players) WHERE seq ${which}
    ON CONFLICT DO NOTHING;`;

export const list = (which: string): string => `
  INSERT INTO listings SELECT * FROM due_listings WHERE match ${which} ON CONFLICT DO NOTHING;`;

export const tally = (which: string): string => `
  INSERT INTO bot_seats
    SELECT bot, game, seats, seat, alone AND rank = 1 AND NOT drawn, alone AND drawn, alone AND rank > 1,
           alone * rank, NOT alone, match
    FROM finished_seats WHERE match ${which} AND seat = first_seat
    ON CONFLICT DO UPDATE SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost,
      ranks = ranks + excluded.ranks, self_play = self_play + excluded.self_play, latest = max(latest, excluded.latest);
  INSERT INTO bot_rivals
    SELECT own.bot, own.game, other.bot,
           own.rank < min(other.rank), own.rank = min(other.rank), own.rank > min(other.rank)
    FROM finished_seats AS own JOIN finished_seats AS other USING (match)
    WHERE match ${which} AND own.alone AND other.bot != own.bot GROUP BY match, own.bot, other.bot
    ON CONFLICT DO UPDATE SET ahead = ahead + excluded.ahead, level = level + excluded.level,
      behind = behind + excluded.behind;
  INSERT INTO bot_forfeits
    SELECT players -> (value ->> 'seat') ->> 'name' AS bot, game, value ->> 'cause', 1, seq
    FROM matches, json_each(forfeits) WHERE seq ${which} AND +status = 'finished' AND bot IS NOT NULL
    ON CONFLICT DO UPDATE SET count = count + 1, latest = max(latest, excluded.latest);`;

const triggers = `
  CREATE TRIGGER enrol_match AFTER INSERT ON matches BEGIN ${enrol('= new.seq')} END;

  -- A match that was taken for dead may yet finish, and one may be dropped from its tournament.
  CREATE TRIGGER unlist_match BEFORE UPDATE OF status, tournament ON matches WHEN old.status != 'running' BEGIN
    DELETE FROM listings
    WHERE (tournament, bot, rival, game, ending, match) IN (SELECT * FROM due_listings WHERE match = old.seq);
  END;
  CREATE TRIGGER list_match AFTER UPDATE OF status, tournament ON matches BEGIN ${list('= new.seq')} END;

  CREATE TRIGGER tally_match AFTER UPDATE OF status ON matches
  WHEN new.status = 'finished' AND old.status != 'finished' BEGIN ${tally('= new.seq')} END;`;

export const browsingMigration = [tables, views, enrol('> 0'), list('> 0'), tally('> 0'), triggers].join('\n');
