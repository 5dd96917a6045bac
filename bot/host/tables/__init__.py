"""Tables in memory and on disk: their locks, their saving, and the deadlines that wake them."""
