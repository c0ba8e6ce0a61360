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
