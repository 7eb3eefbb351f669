"""Making the player's beings: one key for a quick start, or a few questions for more."""

from random import Random

from solo.core import Ask, Luck, Option, Pick, Procedure, Role, Words, change, choose, notice
from solo.core.text import fold, listed
from solo.games.bigpicture.being import EVERYBODY, ONE_OF_A_KIND, Being, Skill, Trait, usual_skill
from solo.games.bigpicture.growth import TRAIT_HINTS, name_the_elder, open_traits, take_up
from solo.games.bigpicture.referee import Referee, short
from solo.games.bigpicture.state import BigPictureState

MOST_BEINGS = 4


def who_are_you(state: BigPictureState, traits: list[Trait], taken: list[str]) -> Procedure[Pick]:
    """Ask for a Trait and a name, at the start of a campaign or when a being joins it."""
    options = [Option(trait, trait.title(), TRAIT_HINTS[trait], words="a name") for trait in traits]
    options.append(Option("detail", "make one in detail", key="m", words="a name"))
    if state.adventure is None:
        label = "tell the Referee what world you would like"
        options.append(Option("wish", label, key="w", words="your ideas", tags=("aside",)))
    if state.party:
        options.append(Option("back", "never mind", key="n", tags=("aside",)))

    def suggest(luck: Random) -> Pick:
        return Pick(choice=luck.choice([*traits, Trait.LATENT]))

    def check(pick: Pick) -> str | None:
        if pick.choice == "wish":
            return None if fold(pick.text) else "Add your ideas: w a world inside a clock"
        return _unfit(pick.text, taken) if pick.text else None

    return (
        yield from Ask(
            "being.trait",
            Role.PLAYER,
            Pick,
            "Who are you? Pick a Trait, and add a name if you like.",
            suggest,
            options={"choice": options},
            default=Pick(choice=Trait.LATENT),
            typed=Trait.LATENT,
            check=check,
            topic="overview",
        )
    )


def _unfit(name: str, taken: list[str]) -> str | None:
    if not fold(name):
        return "A name needs a letter or two."
    if fold(short(name)) in map(fold, taken):
        return f"There is already someone called {short(name)}."
    return None


def names_in_use(referee: Referee) -> list[str]:
    """List the names that a new being must not have."""
    names = [*referee.adventure.standings, *(being.name for being in referee.beings)]
    return [*names, *referee.state.departed, referee.community.artificer, referee.world.healer]


def traits_for_newcomer(referee: Referee) -> list[Trait]:
    """List the Traits open to a new being. After the first, no second Hero or Artificer."""
    if not referee.state.party and not referee.state.departed:
        return list(Trait)
    return [Trait.LATENT, *open_traits(referee)]


def make(referee: Referee, pick: Pick) -> Procedure[None]:
    """Bring a being into the party."""
    state, community = referee.state, referee.community
    luck = yield from Luck("name")
    spare = luck.choice(referee.unused_names()[:12] or [f"{referee.world.one} {community.day}"])
    taken = names_in_use(referee)
    being = Being(name=short(pick.text) if not _unfit(pick.text, taken) else spare, traits=[])
    choosy = pick.choice == "detail"
    if choosy:
        yield from _in_detail(referee, being, named=bool(pick.text))
    else:
        being.traits = [Trait(pick.choice)]
        being.skills = [Skill.ATTACK if being.heroic else usual_skill(being.traits)]
    for trait in being.traits:
        yield from take_up(referee, being, trait, green=community.lost_hero, choosy=choosy)
    state.party.append(being)
    state.acting = being.name
    skills = listed([skill.title() for skill in being.skills])
    yield from change(
        f"{being.name} is one of the {referee.world.folk}: {being.calling}. Skills: {skills}."
    )
    for trait in being.traits:
        yield from name_the_elder(referee, being, trait)


def _in_detail(referee: Referee, being: Being, *, named: bool) -> Procedure[None]:
    if not named:
        kept, taken = Words(text=being.name), names_in_use(referee)
        name = yield from Ask(
            "being.name",
            Role.PLAYER,
            Words,
            "Their name?",
            lambda _: kept,
            default=kept,
            check=lambda words: _unfit(words.text, taken),
        )
        being.name = short(name.text)
    options = [Option(t, t.title(), TRAIT_HINTS[t]) for t in traits_for_newcomer(referee)]
    first = yield from choose(
        "being.calling", Role.PLAYER, "Their Trait?", options, default=Trait.LATENT, topic="traits"
    )
    others = [Option("none", "no", key="n"), *(o for o in options if o.value != first)]
    text = "Ask the Referee for a second Trait?"
    second = yield from choose("being.second", Role.PLAYER, text, others, default="none")
    being.traits = [Trait(first)]
    if second != "none" and (yield from _permitted(Trait(first), Trait(second))):
        being.traits.append(Trait(second))
    skills = [Option(skill, skill.title()) for skill in EVERYBODY]
    text = "Their one Everybody skill?"
    usual = usual_skill(being.traits)
    skill = yield from choose("being.skill", Role.PLAYER, text, skills, default=usual)
    being.skills = [Skill(skill)]


def _permitted(first: Trait, second: Trait) -> Procedure[bool]:
    verdict = yield from choose(
        "being.permit",
        Role.GM,
        f"May this being be both {first.title()} and {second.title()}?",
        [Option("yes", "yes", key="y"), Option("no", "no", key="n")],
        default="no" if {first, second} == set(ONE_OF_A_KIND) else "yes",
        facts={"first": first.title(), "second": second.title()},
    )
    if verdict == "no":
        yield from notice("The Referee says that one Trait is enough here.")
    return verdict == "yes"


def recruit(referee: Referee) -> Procedure[None]:
    """Add one of the rank and file to the beings that the player runs."""
    traits = traits_for_newcomer(referee)
    pick = yield from who_are_you(referee.state, traits, names_in_use(referee))
    if pick.choice != "back":
        yield from make(referee, pick)


def switch(referee: Referee, words: str) -> Procedure[None]:
    """Hand the turn to another of the player's beings."""
    others = [b for b in referee.state.party if b is not referee.being and not b.down]
    named = [being for being in others if fold(being.name) == fold(words)] or others
    options = [Option(being.name, being.name, being.calling) for being in named]
    referee.state.acting = yield from choose("being.switch", Role.PLAYER, "Who acts?", options)
    yield from change(f"It is {referee.state.acting}'s turn.")
