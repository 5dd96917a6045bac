-- What the leaderboard shows, kept as each result is saved so that it need not read them all.

-- Each person's games against other people.
CREATE TABLE totals (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
INSERT INTO totals
    SELECT guild_id, game, user_id, sum(verdict = 'won'), count(*)
    FROM results JOIN placings USING (match_id)
    WHERE user_id IS NOT NULL AND verdict != 'abandoned' AND EXISTS (
        SELECT 1 FROM placings AS rival
        WHERE rival.match_id = results.match_id AND rival.team != placings.team
    ) GROUP BY guild_id, game, user_id;

-- The first result to reach the best value of each feat.
CREATE TABLE bests (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    feat TEXT NOT NULL,
    seats INTEGER NOT NULL,
    value INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, feat, seats)
) WITHOUT ROWID;
INSERT OR IGNORE INTO bests
    SELECT guild_id, game, feat, seats, feat_value, match_id FROM results
    WHERE feat IS NOT NULL ORDER BY feat_value DESC, id;

-- Erasing someone shares the writer with every move, so it must not read everyone else's rows.
CREATE INDEX totals_by_user ON totals (user_id);
CREATE INDEX tallies_by_user ON tallies (user_id);
CREATE INDEX subscriptions_by_user ON subscriptions (user_id);
