"""Functions that have no work left to do, kept for those who call them."""


def skim(client: object) -> None:
    """It only saved time: discord.py reads the gateway's frames to the same effect."""
