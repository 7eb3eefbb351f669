"""From a rating to a target: the chart number, plus one factor, less the trait."""

from dataclasses import dataclass

from solo.core.text import listed
from solo.games.storyhammer.cards import HIGHEST, Draw, Grade, chance, odds, percent
from solo.games.storyhammer.character import Ability, Protagonist, action_name
from solo.games.storyhammer.factors import CHART, TABLES, noise_level, range_of
from solo.games.storyhammer.scenario import Override, Rating
from solo.games.storyhammer.state import StoryHammerState

MOST_CARDS = 7
"""The most that house rules can make of an ability."""


@dataclass(frozen=True, slots=True)
class ExplainedDraw:
    """A draw for one protagonist, with the sum that gave its target."""

    draw: Draw
    sum: str

    @property
    def seeking(self) -> str:
        return f"{self.draw.cards} card{'s' * (self.draw.cards > 1)}, seeking {self.draw.target}"

    def rows(self, hand: list[int]) -> dict[str, str]:
        """Return the panel's rows for the draw, its target and its odds."""
        draw = self.draw
        alone = odds(draw)
        parts = [percent(chance(draw))]
        if alone[Grade.NEAR]:
            parts[0] += f" ({percent(alone[Grade.SUCCESS])} outright, the rest at a price)"
        if chance(draw, hand) > chance(draw):
            parts.append(f"{percent(chance(draw, hand))} with your Perks")
        if draw.target > HIGHEST:
            parts.append(f"no card reaches {draw.target} without face cards")
        return {
            "Draw": f"{draw.name}: {self.seeking} or better",
            "Target": self.sum,
            "Odds": "; ".join(parts),
        }


def draw_for(
    state: StoryHammerState, who: Protagonist, ability: Ability, rating: Rating, *, graded: bool
) -> ExplainedDraw:
    """Work out a protagonist's draw from a rating, their scores, the zones and the overrides."""
    terms = []
    if rating.factor and Override.NO_FACTORS not in state.overrides:
        terms.append(_factor(state, who, rating))
    if Override.HEROIC in state.overrides:
        terms.append((-1, "heroic override"))
    rules = [rule for rule in state.house_rules if rule.applies(who.name, ability)]
    terms += [(rule.target, "house rule") for rule in rules if rule.target]
    cards = min(max(who.sheet.score(ability) + sum(rule.cards for rule in rules), 1), MOST_CARDS)
    if trait := who.sheet.score(rating.trait):
        terms.append((-trait, rating.trait.title()))
    target = rating.difficulty + sum(amount for amount, _ in terms)
    steps = [f"{'-' if amount < 0 else '+'} {abs(amount)} {why}" for amount, why in terms]
    text = " ".join([f"{rating.difficulty} {CHART[rating.difficulty]}", *steps])
    name = action_name(ability, rating.trait)
    draw = Draw(cards, target, graded and state.graded, who.name, name)
    return ExplainedDraw(draw, f"{text} = {target}" if terms else text)


def _factor(state: StoryHammerState, who: Protagonist, rating: Rating) -> tuple[int, str]:
    """Return a factor table's modifier and its reasons. Zones and distractions are counted here."""
    table, rows = TABLES[rating.factor], rating.rows
    if rating.factor == "range" and not rows:
        zones = abs(state.place.across - state.zone(who))
        row = range_of(zones)
        return table.points([row]), f"{table.title} ({row}, {zones} zone{'s' * (zones != 1)})"
    if not table.look_up:
        return table.points(rows), f"{table.title} ({listed(rows)})"
    points = {row: table.points([row]) for row in rows}
    if rating.factor == "concentration":
        points |= _distractions(state, who)
    reasons = ", ".join(f"{row} {each}" for row, each in points.items() if each) or "no points"
    return table.modifier(sum(points.values())), f"{table.title} ({reasons})"


def _distractions(state: StoryHammerState, who: Protagonist) -> dict[str, int]:
    """Count the levels of Environmental Noise that the state decides.

    An antagonist works against the party's side. A stranger is someone whose want is not yet known.
    """
    story = state.story
    opponent = story.conflict.opponent if story.conflict else ""
    antagonists = [
        name
        for name in story.present
        if name == opponent
        or (story.backs is not None and story.side(name) not in (None, story.backs))
    ]
    strangers = [n for n in story.present if n not in antagonists and not story.standings[n].heard]
    return {
        "Fatigue": noise_level(who.fatigue, second_at=4),
        "Clot": noise_level(who.clot, second_at=4),
        "strangers": noise_level(len(strangers), second_at=2),
        "antagonists": noise_level(len(antagonists), second_at=2),
    }


def summary(ability: Ability, rating: Rating) -> str:
    """Describe a rating in a line, apart from any protagonist."""
    text = f"{action_name(ability, rating.trait)} at {rating.difficulty}"
    if rating.factor:
        rows = f" ({', '.join(rating.rows)})" if rating.rows else ""
        text += f" with {TABLES[rating.factor].title}{rows}"
    return text
