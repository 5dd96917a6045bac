-- When each person first earned each achievement in a server. The evening's have '' for a game.
CREATE TABLE achievements (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    earned_at REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, key)
) WITHOUT ROWID;
