-- How each game ended, in order. These outlive the game's own record.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL UNIQUE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    seats INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    rated INTEGER NOT NULL,
    feat TEXT,
    feat_value INTEGER
);
CREATE INDEX results_by_game ON results (guild_id, game);
CREATE INDEX results_by_feat ON results (guild_id, game, seats, feat, feat_value)
    WHERE feat IS NOT NULL;

-- One person's part in a result, with the rating that they brought to it. Erasing a person takes
-- the user away and leaves the row, from which other people's ratings follow.
CREATE TABLE placings (
    match_id INTEGER NOT NULL REFERENCES results (match_id),
    user_id INTEGER,
    team TEXT NOT NULL,
    rank INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    role TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL
);
CREATE INDEX placings_by_match ON placings (match_id);
CREATE INDEX placings_by_user ON placings (user_id);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, name)
) WITHOUT ROWID;

-- What each person was called when they last played in a server.
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

-- The games that each person has been taught.
CREATE TABLE lessons (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;

-- Who wants a ping when a lobby opens.
CREATE TABLE subscriptions (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    pinged_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);
