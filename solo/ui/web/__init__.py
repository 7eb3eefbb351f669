"""The table in a browser. It draws generic data and knows no game."""

from solo.ui.web.app import make_app
from solo.ui.web.server import Backend

__all__ = ["Backend", "make_app"]
