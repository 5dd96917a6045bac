-- Voice mutes that the bot has made and must undo. Each is written before it is made.
CREATE TABLE mutes (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
