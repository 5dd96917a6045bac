"""Lets a renamed parameter be given by its old name."""

from collections.abc import Callable, Mapping
from functools import wraps
from inspect import isclass, isfunction, signature
from types import ModuleType
from typing import Any
from warnings import warn


def accept_old_names(module: ModuleType, renamed: Mapping[str, str]) -> None:
    """In each of the module's own public functions, methods and constructors."""
    classes = [
        kind
        for kind in vars(module).values()
        if isclass(kind) and kind.__module__ == module.__name__
    ]
    for owner in (module, *classes):
        for name, value in list(vars(owner).items()):
            is_public = name == "__init__" or not name.startswith("_")
            if is_public and isfunction(value) and value.__module__ == module.__name__:
                for old, new in renamed.items():
                    if new in signature(value).parameters:
                        setattr(owner, name, _accepting(getattr(owner, name), old, new))


def _accepting(function: Callable[..., Any], old: str, new: str) -> Callable[..., Any]:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if old in kwargs:
            warn(f"{function.__qualname__}'s {old} is now {new}", DeprecationWarning, stacklevel=2)
            return function(*args, **{new: kwargs.pop(old)}, **kwargs)
        return function(*args, **kwargs)

    return call
