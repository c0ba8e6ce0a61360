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
