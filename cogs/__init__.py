"""Slash commands: each turns an interaction into one call on the host."""

import gamenight_aliases

gamenight_aliases.install()
