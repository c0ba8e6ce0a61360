-- From this format on, every JSON document and finished hand carries a "version".

-- What could not be read, kept byte for byte. `number` is the table's, tournament's or hand's; for settings, 0.
CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    why TEXT NOT NULL,
    at INTEGER NOT NULL,
    acknowledged INTEGER NOT NULL DEFAULT 0,
    digest BLOB NOT NULL, -- SHA-256 of the content.
    content BLOB NOT NULL,
    UNIQUE (kind, guild, number, digest)
);

-- All that is kept of a forgotten player, until `expires_at`, so that coming back gains them nothing.
CREATE TABLE forgotten (
    guild INTEGER NOT NULL,
    digest BLOB NOT NULL, -- HMAC-SHA-256 of the server's id and theirs.
    bankroll INTEGER NOT NULL,
    topped_up_at INTEGER, -- Only if they were waiting for their next top-up.
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (guild, digest)
) WITHOUT ROWID;

CREATE TABLE digest_key (key BLOB NOT NULL);
INSERT INTO digest_key VALUES (randomblob(32));

-- Running totals of cash hands that were turned up with cards to come: the chips won, and what the chances were worth.
CREATE TABLE all_ins (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    hands INTEGER NOT NULL,
    won INTEGER NOT NULL,
    worth INTEGER NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

-- Such hands whose chances have yet to be worked out.
CREATE TABLE all_ins_due (
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;

-- The message that mentions the player on turn, so that a restart can delete it.
ALTER TABLE tables ADD COLUMN ping INTEGER;

-- A tournament's name, and 0 for a friendly, which is in no standings.
ALTER TABLE finishes ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE finishes ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;

-- 0 for somebody who is only named, as an admin is in a grant. They are on no board, and no reset gives them chips.
ALTER TABLE players ADD COLUMN plays INTEGER NOT NULL DEFAULT 1;

-- Format 1 gave a bankroll to whoever granted chips or ended a season. It is there for them if they come to play.
UPDATE players SET plays = 0
WHERE NOT EXISTS (SELECT 1 FROM transfers WHERE bankroll = players.id AND reason NOT IN ('start', 'reset'))
    AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM finishes WHERE player = players.id)
    AND guild NOT IN (SELECT guild FROM tournaments WHERE instr(state, '"' || players.id || '":'))
    AND (
        id IN (SELECT admin FROM transfers WHERE admin IS NOT NULL)
        OR EXISTS (
            SELECT 1 FROM transfers JOIN seasons USING (guild)
            WHERE bankroll = players.id AND reason = 'start' AND at - ended_at BETWEEN 0 AND 1
        )
    );

-- How many of a player's tournaments count in the season. Null for all.
ALTER TABLE seasons ADD COLUMN best INTEGER;

-- Cash results from elsewhere. They are kept apart from `net`, which the ledger must agree with.
ALTER TABLE totals ADD COLUMN added INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN added_hands INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN added_net INTEGER NOT NULL DEFAULT 0;

-- What `/results` lists. `added_by` and `removed_by` are players.
CREATE TABLE league_results (
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('tournament', 'friendly', 'import', 'added')),
    name TEXT NOT NULL,
    at INTEGER NOT NULL,
    season INTEGER,
    tournament INTEGER,
    game TEXT,
    added_by INTEGER,
    removed_by INTEGER,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;
CREATE INDEX league_results_by_season ON league_results (guild, season, removed_by);

CREATE TABLE league_lines (
    guild INTEGER NOT NULL,
    result INTEGER NOT NULL,
    player INTEGER NOT NULL,
    net INTEGER, -- Null unless it is a cash result.
    hands INTEGER NOT NULL,
    points INTEGER NOT NULL,
    tournaments INTEGER NOT NULL,
    place INTEGER,
    prize INTEGER NOT NULL,
    PRIMARY KEY (guild, result, player)
) WITHOUT ROWID;
CREATE INDEX league_lines_by_player ON league_lines (player, result);

-- Hashes by which an imported night is known again.
CREATE TABLE import_marks (
    guild INTEGER NOT NULL,
    mark TEXT NOT NULL,
    result INTEGER NOT NULL,
    PRIMARY KEY (guild, mark, result)
) WITHOUT ROWID;

-- Whom an admin picked for a name in an import. `name` has no capitals or spaces.
CREATE TABLE imported_names (
    guild INTEGER NOT NULL,
    name TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, name)
) WITHOUT ROWID;

-- Format 1 kept a tournament only as its finishes.
INSERT INTO league_results (guild, number, kind, name, at, season, tournament, game)
SELECT guild, row_number() OVER (PARTITION BY guild ORDER BY at, tournament), 'tournament', '', at,
    (
        SELECT min(number) FROM seasons
        WHERE seasons.guild = played.guild AND at BETWEEN started_at AND ifnull(ended_at, at)
    ),
    tournament, game
FROM (SELECT DISTINCT guild, tournament, game, at FROM finishes JOIN players ON players.id = player) AS played;

INSERT INTO league_lines
SELECT guild, number, player, NULL, 0, points, 1, place, prize FROM league_results JOIN finishes USING (tournament);
