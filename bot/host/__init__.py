"""Lobbies, seats and running games. Nothing here imports discord."""
