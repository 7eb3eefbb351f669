"""The limits on a file that a player brings. docs/importing.md lists them."""

from solo.core import ContentError

LARGEST_FILE = 50_000_000
LARGEST_JSON = 20_000_000
LARGEST_TYPED_FILE = 2_000_000
MOST_CHUNKS = 20_000
MOST_ENTRIES = 20_000
MOST_KEYS = 200_000
MOST_PATTERNS = 1_000
MOST_TABLES = 5_000
MOST_ROWS = 100_000
MOST_MARKS = 100_000
"""Markdown markup characters in a file's tables. Markup is slow to parse."""
LONGEST_TEXT = 200_000
"""Characters in a card's field or a lorebook's entry."""
LONGEST_ROW = 4_000
"""Characters in a table's row or a lorebook's key."""
LONGEST_NAME = 60


def at_most(count: int, limit: int, what: str) -> None:
    """Refuse a count that is over its limit."""
    if count > limit:
        raise ContentError(f"It is over the limit of {limit:,} {what}.")
