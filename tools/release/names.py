"""The modules that can be imported, and the Python names that are offered in some of them."""

import ast
import dis
import inspect
import re
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from engine.rules import Rules

PACKAGES = ("bot", "cogs", "engine")
OURS = (*PACKAGES, "gamenight_aliases")
"""A class that the product no longer uses is kept whole among the aliases."""
OFFERED = re.compile(r"(engine|bot\.app|bot\.settings|bot\.standings)(\..*)?")
WORDING = re.compile(
    r"engine\.games\.\w+\.(narration|screens|controls|objections|words|faces|reasons|recap)"
)
"""A game's wording may be rewritten, so these modules offer only the names of their classes."""


def offered() -> dict[str, dict[str, str | None]]:
    """By module: each name, with its parameters if it has any."""
    return {
        module: dict(_names(import_module(module))) if OFFERED.fullmatch(module) else {}
        for module in sorted(_modules())
    }


def _modules() -> Iterator[str]:
    for package in PACKAGES:
        folder = Path(import_module(package).__file__).parent
        for path in folder.rglob("*.py"):
            if path.stem != "__main__":  # Importing it runs the command.
                dotted = ".".join(path.relative_to(folder.parent).with_suffix("").parts)
                yield dotted.removesuffix(".__init__")


def _names(module: ModuleType) -> Iterator[tuple[str, str | None]]:
    for name in _defined(module):
        value = getattr(module, name)
        if name.startswith("_") or isinstance(value, TypeVar):
            continue
        is_class = inspect.isclass(value) and value.__module__ == module.__name__
        if WORDING.fullmatch(module.__name__):
            yield from [(name, None)] * is_class
            continue
        yield name, parameters(value)
        for attribute in sorted(attributes(value)) if is_class else ():
            yield f"{name}.{attribute}", parameters(getattr(value, attribute, None))


def _defined(module: ModuleType) -> Iterator[str]:
    """What it imports is left out, unless it is listed in `__all__`."""
    yield from vars(module).get("__all__", ())
    for node in ast.parse(Path(module.__file__).read_bytes()).body:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield node.name
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
                yield from (part.id for part in ast.walk(target) if isinstance(part, ast.Name))


def attributes(kind: type) -> set[str]:
    """The public ones that this project gives a class or its instances."""
    found = set()
    for base in kind.__mro__:
        if base.__module__.partition(".")[0] in OURS:
            found |= {*vars(base), *inspect.get_annotations(base)}
            if inspect.isfunction(init := vars(base).get("__init__")):
                found |= {
                    step.argval
                    for owner, step in pairwise(dis.get_instructions(inspect.unwrap(init)))
                    if step.opname == "STORE_ATTR" and owner.argval == "self"
                }
    return {name for name in found if not name.startswith("_")}


def parameters(value: object) -> str | None:
    """Such as "a b= * c=": a `=` marks a default, and those after `*` are given by name."""
    if not getattr(value, "__module__", "").startswith(OURS):
        return None
    if inspect.isclass(value):
        # A game's state and its view are made only by its own rules, so they may gain fields.
        if issubclass(value, Enum | Exception | Rules) or value.__name__ == "View":
            return None
    elif not inspect.isroutine(value) or not callable(value):
        return None
    words = []
    for each in inspect.signature(value).parameters.values():
        if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) and "*" not in words:
            words.append("*")
        variadic = {each.VAR_POSITIONAL: "*args=", each.VAR_KEYWORD: "**kwargs="}
        words.append(variadic.get(each.kind) or each.name + "=" * (each.default is not each.empty))
    return " ".join(words)
