-- A person's time zone, by its name in the time zone database.
CREATE TABLE time_zones (
    user_id INTEGER PRIMARY KEY,
    zone TEXT NOT NULL
);

-- Planned nights. A weekly one has a new row each week, and a row goes once its night is past.
CREATE TABLE plans (
    id INTEGER PRIMARY KEY,
    record TEXT NOT NULL,
    user_id INTEGER AS (json_extract(record, '$.planner_id')),
    name TEXT AS (json_extract(record, '$.planner_name')),
    guild_id INTEGER AS (json_extract(record, '$.guild_id')),
    channel_id INTEGER AS (json_extract(record, '$.channel_id')),
    local_time TEXT AS (json_extract(record, '$.local_time')),
    zone TEXT AS (json_extract(record, '$.zone')),
    weekly INTEGER AS (json_extract(record, '$.weekly'))
);

-- Who is coming, and the keys of the games that they vote for, as a JSON list.
CREATE TABLE rsvps (
    plan_id INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    answer TEXT,
    votes TEXT NOT NULL,
    UNIQUE (plan_id, user_id)
);
CREATE INDEX rsvps_by_user ON rsvps (user_id);
