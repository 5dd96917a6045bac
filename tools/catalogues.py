"""Brings each translation up to date with the source, and compiles it: `make words`."""

import argparse
import asyncio
import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from engine.words import DOMAIN
from tools.compiling import BrokenTranslation, compile_translations, is_translated, read, sources
from tools.extraction import ROOT, slash_commands, template

TEMPLATE = ROOT / "build" / f"{DOMAIN}.pot"


def whole_template() -> Catalog:
    return template(asyncio.run(slash_commands()))


def untranslated(source: Path, words: Catalog) -> list[Message]:
    """The messages of the template that a reader of this catalogue would get in English."""
    known = read(source)
    found = ((message, known.get(message.id, message.context)) for message in words if message.id)
    return [
        message
        for message, old in found
        if not (old and old.id == message.id and is_translated(old))
    ]


def update(source: Path, words: Catalog) -> None:
    """Keeps its header, translations and translators' comments. The rest is the template's."""
    catalogue = read(source)
    before = {(message.id, message.context): message for message in catalogue if message.id}
    for key in before:
        catalogue.delete(*key)
    for message in (message.clone() for message in words if message.id):
        if old := before.get((message.id, message.context)):
            message.string, message.user_comments = old.string, old.user_comments
            message.flags |= old.flags & {"fuzzy"}
        catalogue[message.id] = message
    if (text := _written(catalogue)) != source.read_bytes():
        source.write_bytes(text)


def _written(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Update and compile the translations.")
    parser.add_argument("codes", nargs="*", help="the languages to update (default: all)")
    codes = parser.parse_args().codes or list(sources())
    if unknown := set(codes) - set(sources()):
        parser.error(f"there is no catalogue for {min(unknown)}: choose {', '.join(sources())}")
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(_written(words := whole_template()))
    print(f"{len(words):,} messages are in {TEMPLATE.relative_to(ROOT)}.")
    for code in codes:
        update(sources()[code], words)
        print(f"{code}: {len(untranslated(sources()[code], words)):,} are not translated.")
    compile_translations()


if __name__ == "__main__":
    try:
        main()
    except BrokenTranslation as error:
        sys.exit(str(error))
