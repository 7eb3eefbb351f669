"""The table in a browser. It draws generic data and knows no game."""

from solo.ui.web.app import make_app
from solo.ui.web.server import Shelf

__all__ = ["Shelf", "make_app"]
