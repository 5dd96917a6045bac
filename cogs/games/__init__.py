"""Each game's slash commands."""
