"""Slash commands: each turns an interaction into one call on the host."""
