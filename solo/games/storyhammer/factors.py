"""The difficulty chart and the fifteen factor tables, from which the Narrator picks rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solo.core.text import fold, listed

CHART = {
    4: "easy",
    5: "somewhat easy",
    6: "medium",
    7: "somewhat difficult",
    8: "difficult",
    9: "extremely difficult",
    10: "nearly impossible",
    11: "impossible for an average human",
    12: "impossible for most",
    13: "impossible for all but a few",
    14: "impossible without magic or technology",
}

Rows = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Table:
    """A factor table. One row is taken from each of its columns."""

    title: str
    use: str
    columns: Mapping[str, Rows]
    look_up: Sequence[int] = ()
    """Where rows give points: the modifier for each total. The last serves for any above."""

    def points(self, rows: Sequence[str]) -> int:
        return sum(column.get(row, 0) for column in self.columns.values() for row in rows)

    def modifier(self, points: int) -> int:
        return self.look_up[min(points, len(self.look_up) - 1)] if self.look_up else points

    def spell(self, rows: Sequence[str]) -> list[str]:
        """Return rows as the table spells them. Raises ValueError for unknown or stacked rows."""
        known = {fold(row): (row, name) for name, each in self.columns.items() for row in each}
        for row in rows:
            if fold(row) not in known:
                choices = listed([repr(row) for row, _ in known.values()], "or")
                raise ValueError(f"{self.title} has no row {row!r}; choose {choices}")
        found = [known[fold(row)] for row in rows]
        if len({column for _, column in found}) < len(found):
            raise ValueError(f"rows of {self.title} do not stack; give one to a column")
        return [row for row, _ in found]


def _simple(title: str, use: str, rows: Rows) -> Table:
    return Table(title, use, {"row": rows})


# The book prints nine tables without signs. Each is signed here by which way it makes the action
# harder: practice subtracts, and a scene's vibe cuts either way.
TABLES = {
    "hearing": _simple(
        "Auditory Noise",
        "overhearing",
        {"very quiet": -3, "no louder than the talk": 0, "somewhat louder": 2, "drowned out": 4},
    ),
    "instructions": _simple(
        "Complexity of Instructions",
        "giving orders",
        {"simple": 1, "middling": 3, "complicated": 5},
    ),
    "act": _simple(
        "Difficulty of Act",
        "performing",
        {"simple": 1, "somewhat complicated": 3, "very complicated": 5},
    ),
    "camouflage": Table(
        "Environmental Camouflage",
        "hiding, sneaking",
        {
            "darkness": {"well lit": 0, "dim": 1, "moonlit": 3, "pitch dark": 6},
            "clutter": {"no cover": 0, "one object": 1, "a few objects": 3, "many objects": 6},
            "exits": {"no other exit": 0, "one exit": 1, "a few exits": 3, "many exits": 6},
            "distractions": {"still": 0, "one distraction": 1, "a few distractions": 3, "crowd": 6},
        },
        look_up=(0, 0, 0, 0, -1, -2, -3, -4),
    ),
    "concentration": Table(
        "Environmental Noise",
        "concentrating",
        {
            "sensory": {"calm": 0, "noisy or bright": 1, "harsh weather": 2},
            "place": {"familiar": 0, "unfamiliar": 1, "dangerous": 2},
        },
        look_up=(-1, 0, 0, 1, 2, 3, 4),
    ),
    "practice": _simple(
        "Familiarity of Part",
        "something rehearsed",
        {"unknown": 0, "practised once": -1, "practised a few times": -2, "well practised": -3},
    ),
    "foothold": _simple(
        "Foothold",
        "climbing",
        {"made for climbing": 0, "good holds": 1, "barely climbable": 3},
    ),
    "jump": _simple(
        "Jump Class",
        "jumping",
        {"knee high": 0, "waist high": 1, "chest high": 2, "head high": 3},
    ),
    "quality": _simple(
        "Quality", "making something", {"poor": -2, "mediocre": 0, "good": 2, "great": 3}
    ),
    "vibe": _simple(
        "Scene Vibe",
        "swaying feelings",
        {
            "indifferent": 0,
            "somewhat receptive": -1,
            "receptive": -2,
            "extremely receptive": -3,
            "somewhat hostile": 1,
            "hostile": 2,
            "extremely hostile": 3,
        },
    ),
    "size": _simple(
        "Size Class",
        "conjuring or disguising a thing",
        {"small": -2, "medium": -1, "human": 0, "large": 1, "huge": 2, "grand": 3},
    ),
    "terrain": _simple(
        "Terrain",
        "running, chasing",
        {
            "paved": -1,
            "unpaved": 0,
            "uneven": 1,
            "slippery or steep": 2,
            "knee-deep water": 4,
            "armpit-deep water": 6,
        },
    ),
    "urgency": _simple(
        "Urgency",
        "keeping calm",
        {"nothing at stake": 0, "something to gain": 1, "harm ahead": 2, "life at stake": 3},
    ),
    "weight": _simple(
        "Weight Class",
        "lifting, throwing",
        {"light": 0, "medium": 1, "heavy": 2, "very heavy": 3},
    ),
    "range": _simple("Zone Range", "shooting", {"close": 0, "mid": 1, "long": 2, "extreme": 3}),
}

REMARKS = {
    "drowned out": "or behind a barrier",
    "dim": "indirect sunlight",
    "a few objects": "two or three to hide behind",
    "one exit": "besides the way in",
    "a few exits": "two or three",
    "a few distractions": "two or three",
    "practised once": "or twice",
    "paved": "or gently downhill",
    "uneven": "or sticky, ankle-deep, gently uphill",
    "slippery or steep": "or loose",
    "knee-deep water": "or snow, or ankle-deep goo",
    "armpit-deep water": "or snow, or knee-deep goo",
    "small": "to 30 cm",
    "large": "to 5 m",
    "huge": "to 10 m",
    "grand": "to 20 m",
    "light": "to 20 kg",
    "heavy": "40 to 80 kg",
    "very heavy": "to 160 kg",
}
"""What else a row covers, where its name does not say."""


def noise_level(amount: int, *, second_at: int) -> int:
    """Turn a count into a level, 0 to 2, of a factor of Environmental Noise."""
    return 2 if amount >= second_at else min(amount, 1)


def range_of(zones: int) -> str:
    """Return the row of Zone Range for a distance. A boundary belongs to the nearer band."""
    bands = {"close": 1, "mid": 3, "long": 7}
    return next((row for row, reach in bands.items() if zones <= reach), "extreme")
