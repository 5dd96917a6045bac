"""The rules of every game, with no Discord, clock, database or global state."""

import gamenight_aliases

gamenight_aliases.install()
