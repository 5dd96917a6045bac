-- Open tables. A row goes when its table has closed and everyone has been told.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    record BLOB NOT NULL,
    revision INTEGER NOT NULL,
    due REAL NOT NULL
);

-- What has reached Discord for each table, and up to which of its revisions.
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    ledger BLOB NOT NULL,
    revision INTEGER NOT NULL,
    due REAL -- when a message must be blanked, while it can still be reached
);

-- Games, running and finished. They know seat numbers only.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    version INTEGER NOT NULL,
    setup BLOB NOT NULL,
    snapshot BLOB NOT NULL,
    ended_at REAL
);
CREATE INDEX matches_by_end ON matches (ended_at) WHERE ended_at IS NOT NULL;

-- One row a commit: the inputs up to `step`, and the events that they caused.
CREATE TABLE log (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,
    inputs BLOB NOT NULL,
    events BLOB NOT NULL,
    PRIMARY KEY (match_id, step)
) WITHOUT ROWID;

-- Who sat where in a game that has ended. A computer's seat has no user.
CREATE TABLE players (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX players_by_user ON players (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE dm_channels (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);

-- Times when presses could not reach the bot. A table makes up for them when it is next used.
CREATE TABLE outages (
    since REAL NOT NULL,
    until REAL NOT NULL,
    shard INTEGER NOT NULL,
    shards INTEGER NOT NULL
);

CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
