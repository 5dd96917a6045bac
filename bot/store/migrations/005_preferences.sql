-- When a person wants to be told that it is their move. With no row, it is at once.
CREATE TABLE alert_timings (
    user_id INTEGER PRIMARY KEY,
    timing TEXT NOT NULL
);

-- The standing orders that a person has on, in every game that offers them.
CREATE TABLE standing_orders (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
