-- Format 3.

-- The thread that /selfcheck made in a channel and could not delete, for the next check to use.
CREATE TABLE trial_threads (
    channel INTEGER PRIMARY KEY,
    thread INTEGER NOT NULL
);

-- A day is now counted on the server's own clocks. `day` is the one whose totals hold a result, and null if none does.
-- `dated` and `label` are what an imported file said of the night: whether it gave the day, and a name such as Week 3.
-- Points may now have two decimals, which SQLite keeps in the same columns.
ALTER TABLE league_results ADD COLUMN day INTEGER;
ALTER TABLE league_results ADD COLUMN dated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE league_results ADD COLUMN label TEXT NOT NULL DEFAULT '';
UPDATE league_results SET day = at / 86400;

-- How an admin said that files with these headings are read. Headings can be names, so both columns hold only hashes of them.
CREATE TABLE import_layouts (
    guild INTEGER NOT NULL,
    headings TEXT NOT NULL,
    choices TEXT NOT NULL,
    PRIMARY KEY (guild, headings)
) WITHOUT ROWID;

-- What each player last took from a cash table in a channel, which for an hour they must bring back.
CREATE TABLE cash_outs (
    channel INTEGER NOT NULL,
    player INTEGER NOT NULL,
    stack INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (channel, player)
) WITHOUT ROWID;

-- Format 2 kept that in the player's seat.
INSERT OR IGNORE INTO cash_outs
SELECT channel, json_extract(value, '$.player'), json_extract(value, '$.left_with'), json_extract(value, '$.left_at')
FROM tables, json_each(iif(json_valid(CAST(state AS TEXT)), CAST(state AS TEXT), '{}'), '$.seats')
WHERE iif(type = 'object', json_extract(value, '$.left_with') > 0 AND json_extract(state, '$.kind') = 'cash', 0);

-- A tournament's news, until it is posted. `players` is a JSON list.
CREATE TABLE news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL,
    kind TEXT NOT NULL,
    channel INTEGER NOT NULL,
    players TEXT NOT NULL,
    by_player INTEGER,
    table_id INTEGER
);

-- The messages that show a vote's buttons, until they say how it ended.
CREATE TABLE ballots (
    tournament INTEGER NOT NULL,
    vote INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER PRIMARY KEY
);

CREATE TRIGGER news_goes_with_its_tournament AFTER DELETE ON tournaments BEGIN
    DELETE FROM news WHERE tournament = old.id;
    DELETE FROM ballots WHERE tournament = old.id;
END;

-- Members who may not play. `until` is null for good.
CREATE TABLE bans (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    until INTEGER,
    PRIMARY KEY (guild, user)
) WITHOUT ROWID;

-- The knockouts that a player made, of which a shared one is a fraction, and the bounties that they won.
ALTER TABLE finishes ADD COLUMN knockouts NUMERIC NOT NULL DEFAULT 0;
ALTER TABLE finishes ADD COLUMN bounties INTEGER NOT NULL DEFAULT 0;

CREATE TABLE knockouts (
    tournament INTEGER NOT NULL,
    player INTEGER NOT NULL,
    by_player INTEGER NOT NULL,
    times NUMERIC NOT NULL,
    PRIMARY KEY (player, tournament, by_player)
) WITHOUT ROWID;
CREATE INDEX knockouts_by_maker ON knockouts (by_player);

-- What it takes to score a place again. `field` is 0 unless its points came from the server's rule.
ALTER TABLE league_lines ADD COLUMN knockouts NUMERIC NOT NULL DEFAULT 0;
ALTER TABLE league_lines ADD COLUMN bounties INTEGER NOT NULL DEFAULT 0;
ALTER TABLE league_lines ADD COLUMN field INTEGER NOT NULL DEFAULT 0;
ALTER TABLE league_lines ADD COLUMN tied INTEGER NOT NULL DEFAULT 1;
UPDATE league_lines SET (field, tied) = (
    SELECT count(*), sum(place = league_lines.place) FROM league_lines others
    WHERE (guild, result) = (league_lines.guild, league_lines.result)
)
WHERE points > 0 AND (guild, result) IN (SELECT guild, number FROM league_results WHERE kind = 'tournament');

-- How many of the messages that tell a game's end have been posted.
ALTER TABLE tables ADD COLUMN pages_posted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN pages_posted INTEGER NOT NULL DEFAULT 0;

-- What an admin has done to the standings, until it is posted. `numbers` and `replaced` are JSON lists.
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    numbers TEXT NOT NULL,
    replaced TEXT NOT NULL,
    reset_to INTEGER,
    admin INTEGER,
    pages_posted INTEGER NOT NULL DEFAULT 0
);

-- The terms of the last games that ended in a channel, from which a set-up card begins. `game` is the game's id.
CREATE TABLE past_terms (
    channel INTEGER NOT NULL,
    kind TEXT NOT NULL,
    game INTEGER NOT NULL,
    terms TEXT NOT NULL,
    PRIMARY KEY (channel, kind, game)
) WITHOUT ROWID;

-- The servers in which the bot has said hello.
CREATE TABLE greeted (guild INTEGER PRIMARY KEY);

-- Each pot that was among a player's biggest when they won it. A tournament's are in its own chips.
CREATE TABLE pots (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    is_cash INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (player, game, is_cash, hand)
) WITHOUT ROWID;

-- The language of a member's DMs and private answers. Null is the server's.
ALTER TABLE players ADD COLUMN language TEXT;

-- Who is sitting out, for the upgrade step that finds a tournament's no-shows.
UPDATE tournaments SET state = json_set(state, '$.sitting_out', json((
    SELECT json_group_array(json_extract(seat.value, '$.player'))
    FROM tables, json_each(iif(json_valid(CAST(tables.state AS TEXT)), CAST(tables.state AS TEXT), '{}'), '$.seats') seat
    WHERE tables.tournament = tournaments.id AND iif(seat.type = 'object', json_extract(seat.value, '$.sitting_out'), 0)
))) WHERE channel IS NOT NULL AND iif(typeof(state) = 'text', json_valid(state), 0);
