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
