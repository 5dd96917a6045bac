"""SQLite, and the only SQL. Functions that write return statements for `Database.commit`."""
