-- Amounts are hundredths of a chip. Times are Unix seconds.

CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    settings TEXT,
    hands_dealt INTEGER NOT NULL DEFAULT 0
);

-- The only place that names a person. Forgetting one clears `user` and `name`.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    user INTEGER,
    name TEXT NOT NULL,
    dm_channel INTEGER,
    dms INTEGER NOT NULL DEFAULT 1,
    ping TEXT NOT NULL DEFAULT 'later',
    UNIQUE (guild, user)
);

-- `place` is a seat's table or a pool's tournament. Where `player` or `place` does not apply, it is 0.
CREATE TABLE accounts (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('house', 'bankroll', 'seat', 'pool')),
    player INTEGER NOT NULL,
    place INTEGER NOT NULL,
    balance INTEGER NOT NULL CONSTRAINT overdrawn CHECK (balance >= 0 OR kind = 'house'),
    PRIMARY KEY (guild, player, kind, place)
) WITHOUT ROWID;

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    guild INTEGER NOT NULL,
    reason TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    from_kind TEXT NOT NULL,
    from_player INTEGER NOT NULL,
    from_place INTEGER NOT NULL,
    to_kind TEXT NOT NULL,
    to_player INTEGER NOT NULL,
    to_place INTEGER NOT NULL,
    bankroll INTEGER, -- The player whose bankroll it touches, if any.
    admin INTEGER,
    at INTEGER NOT NULL
);
CREATE INDEX transfers_by_bankroll ON transfers (bankroll, id) WHERE bankroll IS NOT NULL;

CREATE TRIGGER transfers_move_chips AFTER INSERT ON transfers BEGIN
    INSERT INTO accounts VALUES
        (new.guild, new.from_kind, new.from_player, new.from_place, 0),
        (new.guild, new.to_kind, new.to_player, new.to_place, 0)
        ON CONFLICT DO NOTHING;
    UPDATE accounts SET balance = balance - new.amount
        WHERE (guild, player, kind, place) = (new.guild, new.from_player, new.from_kind, new.from_place);
    UPDATE accounts SET balance = balance + new.amount
        WHERE (guild, player, kind, place) = (new.guild, new.to_player, new.to_kind, new.to_place);
    DELETE FROM accounts
        WHERE (guild, player, kind, place, balance) = (new.guild, new.from_player, new.from_kind, new.from_place, 0);
END;
CREATE TRIGGER transfers_never_change BEFORE UPDATE ON transfers BEGIN
    SELECT raise(ABORT, 'transfers are immutable');
END;
CREATE TRIGGER transfers_never_go BEFORE DELETE ON transfers BEGIN
    SELECT raise(ABORT, 'transfers are immutable');
END;

-- A table or a tournament is one JSON document, kept until its end has been shown.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    tournament INTEGER,
    channel INTEGER UNIQUE, -- Null once closed, and while waiting for a thread.
    state TEXT NOT NULL DEFAULT '',
    message INTEGER,
    message_page INTEGER,
    updated_at INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER UNIQUE, -- Null once over.
    state TEXT NOT NULL DEFAULT '',
    message INTEGER
);

CREATE TABLE pulse (alive_at INTEGER NOT NULL);
INSERT INTO pulse VALUES (0);

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    record BLOB NOT NULL, -- JSON, zlib-compressed.
    UNIQUE (guild, number)
);

-- `net` is null where the chips were a tournament's, or for practice.
CREATE TABLE results (
    player INTEGER NOT NULL,
    number INTEGER NOT NULL,
    net INTEGER,
    PRIMARY KEY (player, number)
) WITHOUT ROWID;

CREATE TABLE finishes (
    player INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    field INTEGER NOT NULL,
    paid_in INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    points INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (player, tournament)
) WITHOUT ROWID;

CREATE TABLE seasons (
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;

-- Running totals, so that standings never sum hands. `number` is the UTC day, the season, or 0.
CREATE TABLE totals (
    guild INTEGER NOT NULL,
    span TEXT NOT NULL CHECK (span IN ('day', 'season', 'all')),
    number INTEGER NOT NULL,
    player INTEGER NOT NULL,
    hands INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    tournaments INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    chips INTEGER, -- What the player had when the season ended.
    PRIMARY KEY (guild, span, number, player)
) WITHOUT ROWID;
CREATE INDEX totals_by_player ON totals (player, span, number, net, hands);

CREATE TABLE stats (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    big_blinds REAL NOT NULL,
    played INTEGER NOT NULL,
    raised INTEGER NOT NULL,
    showdowns INTEGER NOT NULL,
    showdowns_won INTEGER NOT NULL,
    biggest_pot INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
