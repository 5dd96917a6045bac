"""Standard American, as a table that gives each call its meaning. `system` reads it."""
