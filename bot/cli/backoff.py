"""Discord resets a token that connects 1,000 times in a day, as a crash loop soon would."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import typer


@contextmanager
def backing_off(database: Path, seconds: int) -> Iterator[None]:
    """Unless the last run ended cleanly, begin no sooner than so many seconds after it began."""
    marker = Path(f"{database}.started")
    # Where the marker cannot be kept nor can the database, and the run will say so.
    with suppress(OSError):
        if marker.exists():
            wait = min(seconds, marker.stat().st_mtime + seconds - time.time())
            if wait > 0:
                typer.echo(f"The last run failed early: waiting {wait:.0f} seconds.", err=True)
                time.sleep(wait)
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    yield
    marker.unlink(missing_ok=True)
