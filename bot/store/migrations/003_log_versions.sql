-- The version of its game that wrote each row. A game in progress can outlast several.
ALTER TABLE log ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
