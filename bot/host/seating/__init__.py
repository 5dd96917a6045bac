"""Who sits where: the lobby, and coming and going during a game."""
