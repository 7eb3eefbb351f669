"""Overrides: rules that the Narrator changes openly, before a draw, and for everyone alike."""

from solo.core import Note, Option, Procedure, Role, Tables, change, choose, notice
from solo.games.adventure import Conflict
from solo.games.storyhammer import house_rules, narrator
from solo.games.storyhammer.scenario import Override
from solo.games.storyhammer.state import Precedent, StoryHammerState

OVERRIDES = {
    Override.HEROIC: "every rated target is 1 lower",
    Override.MERCY: "harm can knock a protagonist out, but never kills",
    Override.AT_A_PRICE: "one short succeeds at a price, and two short fails at no cost",
    Override.PASS_FAIL: "there is no partial success",
    Override.NO_FACTORS: "the factor tables are not used",
}
LOSING_STREAK = 3


def in_force(state: StoryHammerState) -> list[Override]:
    """List the overrides that have an effect. Pass or fail suspends success at a price."""
    return [each for each in state.overrides if each is not Override.AT_A_PRICE or state.graded]


def toggle(state: StoryHammerState, override: Override) -> Procedure[None]:
    """Make an override, or lift it. Either way it is announced and logged."""
    if override in in_force(state):
        state.overrides.remove(override)
        text = f"The Narrator lifts the override that {OVERRIDES[override]}."
    else:
        ousted = (override, Override.PASS_FAIL) if override is Override.AT_A_PRICE else ()
        state.overrides = [*(each for each in state.overrides if each not in ousted), override]
        text = f"The Narrator overrides the rules: from now on, {OVERRIDES[override]}."
    yield from change(text, Note(kind="fact", subject="Overrides", text=text))


def _options(state: StoryHammerState) -> list[Option]:
    """List the overrides to make or lift. Pass or fail is the book's, so is listed only to lift."""
    made = in_force(state)
    return [
        Option(
            each.value,
            f"{'Lift' if each in made else 'Override'}: {effect}",
            listed=each in made or each is not Override.PASS_FAIL,
        )
        for each, effect in OVERRIDES.items()
    ]


def reconsider(state: StoryHammerState) -> Procedure[None]:
    """After a losing streak, ask the Narrator about changing a rule. Once an adventure at most."""
    if state.misses < LOSING_STREAK or state.reconsidered:
        return
    state.reconsidered = True
    choice = yield from choose(
        "rules.override",
        Role.GM,
        f"{state.misses} Goals have failed in a row. Change a rule before the next draw?",
        [Option("keep", "Keep the rules as they are"), *_options(state)],
        default="keep",
        facts={"misses": state.misses},
        topic="consistency",
    )
    if choice != "keep":
        yield from toggle(state, Override(choice))


def petition(
    state: StoryHammerState,
    tables: Tables,
    words: str = "",
    draw: tuple[Conflict, Precedent] | None = None,
) -> Procedure[bool]:
    """Let the player ask to change a rule or a rating. True if the Narrator waives the draw.

    `words` are a house rule that she has in mind.
    """
    lifts = {f"lift:{number}": rule for number, rule in enumerate(state.house_rules)}
    options = _options(state)
    if draw and not draw[1].reviewed:
        options.insert(0, Option("review", "Rate this action again", "the new rating stands"))
    options.append(Option("own", "A rule of your own", words or "in your words"))
    options += [Option(key, f"Lift: {rule}".removesuffix(".")) for key, rule in lifts.items()]
    wish = yield from choose(
        "rules.ask",
        Role.PLAYER,
        "What do you ask of the Narrator?",
        [*options, Option("back", "Nothing", key="0")],
        default="own" if words else "back",
        topic="consistency",
    )
    label = next((option.label for option in options if option.value == wish), "")
    if wish == "review" and draw:
        return (yield from _review(state, tables, *draw))
    if wish == "own":
        yield from _propose(state, words)
    elif label and (yield from _agrees(label)):
        if wish in lifts:
            yield from house_rules.toggle(state, lifts[wish])
        else:
            yield from toggle(state, Override(wish))
    return False


def _propose(state: StoryHammerState, words: str) -> Procedure[None]:
    if len(state.house_rules) >= house_rules.MOST_RULES:
        yield from notice(f"There are {house_rules.MOST_RULES} house rules. Lift one: /ruling.")
        return
    rule = yield from house_rules.draft(state, words)
    if rule in state.house_rules:
        yield from notice("That is a house rule already.")
    elif (yield from _agrees(f"A house rule: {rule}".removesuffix("."))):
        yield from house_rules.toggle(state, rule)


def _agrees(wish: str) -> Procedure[bool]:
    verdict = yield from choose(
        "rules.request",
        Role.GM,
        f"The player asks for a change of rules. {wish}. Do you agree?",
        [Option("yes", "agree", key="y"), Option("no", "refuse", key="n")],
        default="yes",
        facts={"wish": wish},
        topic="consistency",
    )
    if verdict == "no":
        yield from notice("The Narrator keeps the rules as they are.")
    return verdict == "yes"


def _review(
    state: StoryHammerState, tables: Tables, conflict: Conflict, old: Precedent
) -> Procedure[bool]:
    rating = yield from narrator.judge(state, tables, conflict, old.rating)
    narrator.remember(state, conflict, rating or old.rating).reviewed = True
    if rating:
        same = rating == old.rating
        yield from notice("The rating stands." if same else "The Narrator rates it anew.")
    return rating is None
