"""Private pages that explain: the tour, the games and their rules."""
