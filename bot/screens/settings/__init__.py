"""Private pages on which a person, a host or a server chooses things."""
