"""Results and ratings, as plain data and pure functions."""
