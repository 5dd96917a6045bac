"""Keeps old import paths and names working, each with a `DeprecationWarning`."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any
from warnings import warn

from gamenight_aliases.parameters import accept_old_names
from gamenight_aliases.table import ATTRIBUTES, BUILT, MODULES, NAMES, PARAMETERS

_WITH_ALIASES = {path.partition(":")[0] for path in (*NAMES, *ATTRIBUTES, *PARAMETERS)}


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            is_package = any(old.startswith(f"{name}.") for old in MODULES)
            return ModuleSpec(name, _MovedModule(name, MODULES[name]), is_package=is_package)
        spec = PathFinder.find_spec(name, path) if name in _WITH_ALIASES else None
        if spec and spec.origin:
            spec.loader = _ModuleWithAliases(name, spec.origin)
        return spec


class _MovedModule(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        old, new = module.__name__, import_module(MODULES[module.__name__])
        warn(f"{old} is now {new.__name__}", DeprecationWarning, stacklevel=2)
        # For `from old import *`.
        renamed = [
            path.partition(":")[2] for path in (*NAMES, *BUILT) if path.startswith(f"{old}:")
        ]
        public = [name for name in (*vars(new), *renamed) if not name.startswith("_")]
        vars(module).update(__all__=public, __getattr__=partial(_old_name, old))


class _ModuleWithAliases(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, module.__name__)
        if module.__name__ in PARAMETERS:
            accept_old_names(module, PARAMETERS[module.__name__])
        for path, renamed in ATTRIBUTES.items():
            module_name, _, class_name = path.partition(":")
            for old, new in renamed.items() if module_name == module.__name__ else ():
                alias = property(partial(_old_attribute, class_name, old, new))
                setattr(getattr(module, class_name), old, alias)


def _old_name(module: str, name: str) -> Any:
    if new := NAMES.get(f"{module}:{name}"):
        warn(f"{module}.{name} is now {new.replace(':', '.')}", DeprecationWarning, stacklevel=2)
        return resolve_name(new)
    if built := BUILT.get(f"{module}:{name}"):
        function, argument = built
        call = f"{function.replace(':', '.')}({argument!r})"
        warn(f"{module}.{name} is now {call}", DeprecationWarning, stacklevel=2)
        return resolve_name(function)(argument)
    if f"{module}.{name}" in MODULES:
        return import_module(f"{module}.{name}")
    if module in MODULES and not name.startswith("__"):
        return getattr(import_module(MODULES[module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _old_attribute(class_name: str, old: str, new: str, instance: object) -> Any:
    warn(f"{class_name}.{old} is now {class_name}.{new}", DeprecationWarning, stacklevel=2)
    return getattr(instance, new)
