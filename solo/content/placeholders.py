"""Placeholders for invalid values, so that a game's checks can run on an invalid file.

Pydantic lists every error of type and shape, but then gives no model. A game's own checks, such as
for a name that refers to nobody, need one. With placeholders an author gets both kinds of problem
at once. A valid file never comes here.
"""

import re
from collections.abc import Sequence
from itertools import count
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from solo.content.document import Document
from solo.core import Problem

M = TypeVar("M", bound=BaseModel)

_ROUNDS = 8
_MOST_ERRORS = 200
_PLACEHOLDER = "(missing "
_EMPTY: dict[str, Any] = {"list_type": list, "dict_type": dict, "model_type": dict}


class Placeholders(Generic[M]):
    """Patches `values` in place. `found` is the model then made, or None if none could be."""

    def __init__(self, values: Any, model: type[M], document: Document) -> None:
        self.found: M | None = None
        self._values, self._document = values, document
        self._patched: set[tuple[str | int, ...]] = set()
        self._numbers = count(1)
        for _ in range(_ROUNDS):
            try:
                self.found = model.model_validate(values)
            except ValidationError as error:
                # From the end, so that dropping an item moves none that is still to be patched.
                if error.error_count() <= _MOST_ERRORS and all(
                    map(self._patch, error.errors()[::-1])
                ):
                    continue
            return

    def is_real(self, problem: Problem) -> bool:
        """Whether a problem is in the file itself, and was not caused by a placeholder."""
        within = any(problem.path[: len(path)] == path for path in self._patched)
        return not within and _PLACEHOLDER not in problem.cause + problem.fix

    def _patch(self, error: Any) -> bool:
        """Replace or delete the value that a pydantic error names. False if that is impossible."""
        if not (path := tuple(error["loc"])) or error["type"] == "too_long":
            return False
        *above, key = path
        parent, kind, limits = self._values, error["type"], error.get("ctx", {})
        try:
            for part in above:
                parent = parent[part]
            if kind in ("missing", "string_type"):
                parent[key] = self._placeholder()
            elif kind == "too_short":
                parent[key] += [
                    self._placeholder() for _ in range(limits["min_length"] - len(parent[key]))
                ]
            elif kind in _EMPTY:
                parent[key] = _EMPTY[kind]()
            elif kind in ("literal_error", "enum"):
                parent[key] = re.findall("'(.*?)'", limits["expected"])[0]
            elif kind in ("greater_than_equal", "less_than_equal"):
                parent[key] = limits.get("ge", limits.get("le"))
            elif kind.startswith("int_") and path in self._patched:
                parent[key] = 1
            else:
                del parent[key]
                if isinstance(key, int):
                    self._renumber_lines(above, key)
                    return True
        except (LookupError, TypeError):
            return False
        if kind != "too_short":
            self._patched.add(path)
        return True

    def _placeholder(self) -> str:
        return f"{_PLACEHOLDER}{next(self._numbers)})"

    def _renumber_lines(self, above: Sequence[str | int], dropped: int) -> None:
        """Shift the indexes in the document's line map after a list item has been deleted."""
        at, lines = len(above), {}
        for path, line in self._document.lines.items():
            index = path[at] if len(path) > at and path[:at] == tuple(above) else None
            if not isinstance(index, int) or index < dropped:
                lines[path] = line
            elif index > dropped:
                lines[*above, index - 1, *path[at + 1 :]] = line
        self._document.lines = lines
