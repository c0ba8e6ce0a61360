-- Format 3.

-- The thread that /selfcheck made in a channel and could not delete, for the next check to use.
CREATE TABLE trial_threads (
    channel INTEGER PRIMARY KEY,
    thread INTEGER NOT NULL
);
