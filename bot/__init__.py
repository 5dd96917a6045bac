"""The host, the store and everything that talks to Discord. It names no game."""

import gamenight_aliases

gamenight_aliases.install()
