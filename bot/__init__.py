"""The host, the store and everything that talks to Discord. It names no game."""
