"""What the host shows around a game, as plain data. Nothing here imports discord."""
