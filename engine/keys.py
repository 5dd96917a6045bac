"""The keys under which roles, tallies, feats and circles are saved, whatever they are called."""


def as_key(name: str) -> str:
    """The key for something that release 1.0.0 saved by its English name. A key stays as it is."""
    return name.lower().replace(" ", "-")
