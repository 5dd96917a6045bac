"""Keeps every message of a table in step with it: the board, the panels and the rooms."""
