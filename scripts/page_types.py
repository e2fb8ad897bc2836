"""Write the page's types from the server's, so that a renamed field fails the page's type check."""

import dataclasses
import importlib
import pkgutil
import types
import typing
from collections import abc
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from twohearts._game.rules import Rules
from twohearts._web import wire
from twohearts._web.wire.common import SettingsJson
from twohearts._web.wire.intents import Intent
from twohearts._web.wire.table import Message

TARGET = Path(__file__).parents[1] / "src/twohearts/_web/static/js/types.js"

_HEADER = """// The shapes of what the server sends and takes. A card is its name, such as "QS".
// Made from _web/wire by `python -m scripts.page_types`: do not edit.
"""
_PLAIN: dict[object, str] = {bool: "boolean", int: "number", float: "number", type(None): "null"}


class _Writer:
    def __init__(self) -> None:
        self.typedefs: dict[str, str] = {}
        self._sources: dict[str, type] = {}

    def reference(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint == SettingsJson:
            known = self._named(Rules, "KnownSettings")
            return self.alias("Settings", f"Record<string, boolean | number | string> & {known}")
        if origin is Literal:
            return " | ".join(f'"{value}"' for value in arguments)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(dict.fromkeys(map(self.reference, arguments)))
        if origin in (dict, abc.Mapping):
            return f"Record<{', '.join(map(self.reference, arguments))}>"
        if origin is tuple and arguments[-1] is not ...:
            return f"[{', '.join(map(self.reference, arguments))}]"
        if origin in (list, tuple, abc.Sequence):
            item = self.reference(arguments[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if hint in _PLAIN:
            return _PLAIN[hint]
        if issubclass(hint, tuple):  # A named tuple travels as an array.
            items = (f"{n}: {self.reference(h)}" for n, h in typing.get_type_hints(hint).items())
            return self.alias(hint.__name__, f"[{', '.join(items)}]")
        return "string" if issubclass(hint, str) else self._named(hint)

    def alias(self, name: str, meaning: str) -> str:
        self.typedefs[name] = f"/** @typedef {{{meaning}}} {name} */"
        return name

    def _named(self, shape: type, name: str | None = None) -> str:
        name = name or shape.__name__.removesuffix("Json")
        if name not in self._sources:
            self._sources[name] = shape
            lines = [
                f" * @property {{{self.reference(hint)}}} {field if is_required else f'[{field}]'}"
                for field, hint, is_required in _fields(shape)
            ]
            self.typedefs[name] = "\n".join(
                ["/**", f" * @typedef {{object}} {name}", *lines, " */"]
            )
        elif self._sources[name] is not shape:
            raise SystemExit(f"{shape} and {self._sources[name]} would both be {name} in the page")
        return name


def _fields(shape: Any) -> list[tuple[str, Any, bool]]:
    if issubclass(shape, BaseModel):
        return [(name, f.annotation, f.is_required()) for name, f in shape.model_fields.items()]
    hints = typing.get_type_hints(shape)
    if dataclasses.is_dataclass(shape):
        return [(field.name, hints[field.name], True) for field in dataclasses.fields(shape)]
    return [(name, hint, name in shape.__required_keys__) for name, hint in hints.items()]


def page_types() -> str:
    writer = _Writer()
    for found in pkgutil.iter_modules(wire.__path__, f"{wire.__name__}."):
        for shape in vars(importlib.import_module(found.name)).values():
            is_ours = isinstance(shape, type) and shape.__module__ == found.name
            if is_ours and _fields(shape):
                writer.reference(shape)
    for name, alias in (("Intent", Intent), ("Message", Message)):
        writer.alias(name, writer.reference(alias))
    typedefs = (typedef for _, typedef in sorted(writer.typedefs.items()))
    return "\n\n".join([_HEADER.strip(), *typedefs, "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(page_types(), encoding="utf-8", newline="\n")
