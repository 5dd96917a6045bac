"""Hold'em for two, made small enough to solve, and how a real hand is played from the solution."""
