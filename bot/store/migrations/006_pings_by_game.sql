-- The keys of the games that a person wants pings for, as a JSON list. With none, it is every game.
ALTER TABLE subscriptions ADD COLUMN games TEXT NOT NULL DEFAULT '[]';
