"""Storing a state as its difference from an earlier one.

zlib alone looks back only 32 kB, and the sheets of a long campaign outgrow that.
"""

import json
import zlib
from functools import cached_property

_SEPARATOR = ',"'
"""JSON is cut into pieces before each key. A change leaves most pieces as they were."""


class Base:
    """A state that is stored whole, against which later ones are packed."""

    def __init__(self, state: bytes) -> None:
        self._pieces = state.decode().split(_SEPARATOR)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {piece: n for n, piece in reversed(list(enumerate(self._pieces)))}

    def pack(self, state: bytes) -> bytes:
        """Compress a state as a list of new pieces and of index ranges of the base's pieces."""
        parts: list[str | list[int]] = []
        run: list[int] = []
        for piece in state.decode().split(_SEPARATOR):
            if run and run[1] < len(self._pieces) and self._pieces[run[1]] == piece:
                run[1] += 1
            else:
                place = self._places.get(piece)
                run = [] if place is None else [place, place + 1]
                parts.append(run or piece)
        return zlib.compress(json.dumps(parts, separators=(",", ":")).encode())

    def unpack(self, packed: bytes) -> bytes:
        pieces: list[str] = []
        for part in json.loads(zlib.decompress(packed)):
            pieces += [part] if isinstance(part, str) else self._pieces[part[0] : part[1]]
        return _SEPARATOR.join(pieces).encode()
