"""A game in progress: moves, whispers, outages and scoring."""
