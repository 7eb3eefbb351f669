"""The Big Big Picture: small beings, strange little worlds, and the Hunt.

`play.step` is the order of play. `degrees` and `wounds` are the book's two mechanisms.
"""

from solo.games.bigpicture.rules import BigPicture

__all__ = ["BigPicture"]
