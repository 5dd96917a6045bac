-- The language that a person has chosen. With no row, it is that of their Discord.
CREATE TABLE languages (
    user_id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
