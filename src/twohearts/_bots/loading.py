"""Finding a bot by name: a level, or somebody's own `module:factory`."""

import functools
import importlib
import inspect
import sys
from collections.abc import Callable
from pathlib import Path

from twohearts._bots.levels import LEVELS, make_bot
from twohearts._bots.protocol import Bot

Factory = Callable[..., Bot]
"""Called with `seed=`."""


def load_factory(name: str) -> Factory:
    """What makes the bot of this name. `ValueError` names the cause if nothing does."""
    if name in LEVELS:
        return functools.partial(make_bot, name)
    module_name, _, path = name.rpartition(":")
    if not module_name or not path:
        raise ValueError(f"unknown bot {name!r}; use {', '.join(LEVELS)}, or module:factory")
    found = _import(module_name)
    for attribute in path.split("."):
        if not hasattr(found, attribute):
            raise ValueError(f"the module {module_name!r} has nothing called {path!r}")
        found = getattr(found, attribute)
    if not callable(found):
        raise ValueError(f"{name} is not a class or a function")
    try:
        inspect.signature(found).bind(seed=0)
    except TypeError as error:
        raise ValueError(f"{name} cannot be called with seed= alone: {error}") from None
    except ValueError:
        pass  # Native code may have no signature to check.
    return found


def _import(module_name: str) -> object:
    if module_name.endswith(".py") or "/" in module_name or "\\" in module_name:
        raise ValueError(
            f"{module_name!r} is a file's name; give the module's, such as "
            f"{Path(module_name).stem!r}, from the folder that holds it"
        )
    # An installed command, unlike `python -m`, does not have the current folder on its path.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    importlib.invalidate_caches()
    try:
        return importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"cannot import {module_name!r}: {cause}") from error
