"""`python -m tools.release VERSION` writes that release's fixtures to tests/promises/VERSION/."""

import asyncio
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tools.release import commands, controls, databases, names, records

PROMISES = Path(__file__).parents[2] / "tests" / "promises"


def write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def write_interface(folder: Path) -> None:
    matches = dict(records.matches())
    records.write(matches, folder / records.ARCHIVE)
    write_json(folder / "controls.json", controls.examples(matches.values()))
    write_json(folder / "commands.json", commands.offered())
    write_json(folder / "names.json", names.offered())


def write_databases(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        games, history = Path(scratch, "games.db"), Path(scratch, "history.db")
        asyncio.run(databases.play_games(games))
        write_json(folder / "history.json", asyncio.run(databases.play_history(history)))
        for database in (games, history):
            databases.compact(database, folder / database.name)


def main(version: str) -> None:
    """Record this checkout as release VERSION."""
    if (PROMISES / version).exists():
        raise typer.BadParameter(f"{version} is recorded already, and is never recorded again.")
    with TemporaryDirectory() as folder:
        write_interface(Path(folder))
        write_databases(Path(folder))
        shutil.copytree(folder, PROMISES / version)


if __name__ == "__main__":
    typer.run(main)
