"""Checks and compiles the translations. The build runs this too, so it imports only Babel."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

LOCALES = Path(__file__).parent.parent / "engine" / "locales"
NAME_CONTEXTS = ("command name", "option name")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_NAME = re.compile(r"[-\w]{1,32}")


class BrokenTranslation(Exception):
    pass


def sources(locales: Path = LOCALES) -> dict[str, Path]:
    """Each language's `.po` file, by its code."""
    return {path.parts[-3]: path for path in sorted(locales.glob("*/LC_MESSAGES/gamenight.po"))}


def read(source: Path) -> Catalog:
    with source.open("rb") as file:
        try:
            return read_po(file, abort_invalid=True)
        except PoFileError as error:
            raise BrokenTranslation(f"{source}: {error}") from None


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def is_translated(message: Message) -> bool:
    return any(forms(message.string)) and not message.fuzzy


def faults(message: Message, plurals: int) -> Iterator[str]:
    """What would stop a game, or make Discord refuse the slash commands."""
    english = [set(_PLACEHOLDER.findall(form)) for form in forms(message.id)]
    count = {"{count}"} if message.pluralizable else set()
    translations = forms(message.string)
    if message.pluralizable and len(list(filter(None, translations))) != plurals:
        yield f"it needs {plurals} plural forms"
        return
    for number, translation in enumerate(translations):
        found = set(_PLACEHOLDER.findall(translation))
        if unknown := found - count.union(*english):
            yield f"the English has no {', '.join(sorted(unknown))}"
        if missing := (english[-1] if number else english[0]) - found:
            yield f"it lacks {', '.join(sorted(missing))}"
        is_name = (message.context or "").startswith(NAME_CONTEXTS)
        if is_name and not (_NAME.fullmatch(translation) and translation == translation.lower()):
            yield "a name is 1 to 32 lower-case letters, digits, hyphens or underscores"


def compiled(source: Path) -> bytes:
    catalogue, errors = read(source), []
    for message in [message for message in catalogue if message.id]:
        if not is_translated(message):
            catalogue.delete(message.id, message.context)
            continue
        entry = f'{source}:{message.lineno}: "{forms(message.id)[0]}"'
        errors += [f"{entry}: {fault}" for fault in faults(message, catalogue.num_plurals)]
    if errors:
        raise BrokenTranslation("\n".join(dict.fromkeys(errors)))
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def compile_translations(locales: Path = LOCALES) -> None:
    """Writes a `.mo` file beside each `.po` file that has changed."""
    for source in sources(locales).values():
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime_ns <= source.stat().st_mtime_ns:
            target.write_bytes(compiled(source))
