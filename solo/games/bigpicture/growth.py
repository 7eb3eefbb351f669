"""Advancement, which has no points: personality, skills learned by role-play, and Breaking Out."""

from random import Random

from solo.core import Ask, Move, Note, Option, Procedure, Role, Words, change, choose, notice
from solo.core.text import fold, listed, mentions, sentence
from solo.games.adventure.option_id import OptionId
from solo.games.bigpicture import upkeep
from solo.games.bigpicture.being import (
    FUNKY_POWERS,
    ONE_OF_A_KIND,
    STYLED,
    TRAIT_SKILLS,
    Being,
    Skill,
    Trait,
    first_skills,
)
from solo.games.bigpicture.referee import Referee, nouns, short

_FEWEST_WORDS = 5
_SHAMAN_AFTER = 2
"""The adventures after which the oracle calls a Shaman."""
TRAIT_HINTS = {
    Trait.LATENT: "nobody special yet; Break Out later into what suits you",
    Trait.HERO: "hard to hurt; Mighty Blow, Tactics and Warning",
    Trait.ARTIFICER: "Invents tools, then Builds and Repairs them",
    Trait.SHAMAN: "converses with a higher power, on its terms",
    Trait.ARTIST: "makes pictures and stories that move people",
    Trait.MUSICIAN: "Sings to hearten and persuade",
}


def _acted(referee: Referee, key: str, luck: Random) -> str:
    """Draw a line of role-play for the oracle to suggest to the player."""
    return str(luck.choice(referee.tables["moves"]["acted"][key])).format(**nouns(referee.world))


def _played_out(move: Move) -> str | None:
    if move.choice != "back" and not fold(move.text):
        return "This has to be role-played. Give its number and then a sentence on how it happens."
    return None


def learn(referee: Referee) -> Procedure[None]:
    """Learn a skill, which takes role-play, the Referee's agreement and a day."""
    being, world = referee.being, referee.world
    known = set(map(fold, being.knacks))
    knacks = [knack.name for knack in world.knacks if fold(knack.name) not in known]
    skills = being.teachable()
    options = [Option(s, s.title(), words="how") for s in skills if s not in FUNKY_POWERS]
    options += [Option(OptionId("knack", name).value, name, words="how") for name in knacks]
    ordinary = [option.value for option in options]
    options += [
        Option(s, s.title(), "a rare Funky Power", words="how") for s in skills if s in FUNKY_POWERS
    ]

    def suggest(luck: Random) -> Move:
        choice = luck.choice(ordinary or [option.value for option in options])
        return Move(choice=choice, text=_acted(referee, "learn", luck))

    move = yield from Ask(
        "learn.what",
        Role.PLAYER,
        Move,
        "What do you learn, and how? Give its number, then play it out in a sentence or two.",
        suggest,
        options={"choice": [*options, Option("back", "never mind", key="n", tags=("aside",))]},
        check=_played_out,
        who=being.name,
        topic="growth",
    )
    if move.choice == "back":
        return
    label = next(option.label for option in options if option.value == move.choice)
    funky = move.choice in FUNKY_POWERS
    objection = _objection(referee, move.text, funky=funky)
    verdict = yield from choose(
        "learn.verdict",
        Role.GM,
        f"Has {being.name} found a good way to learn {label}?",
        [Option("yes", "yes", key="y"), Option("no", "not yet", key="n")],
        default="no" if objection else "yes",
        facts={"skill": label, "line": move.text, "funky": funky, "resources": world.resources},
    )
    if verdict == "no":
        yield from notice(f"The Referee says: not yet. {objection or 'Find a new twist on it.'}")
        return
    referee.state.doings.taught.append(being.name)
    if OptionId.parse(move.choice).kind == "knack":
        being.knacks.append(label)
    else:
        being.learn(Skill(move.choice))
    told = f"{being.name} has learned {label}."
    yield from change(told, Note(kind="fact", subject=being.name, text=told))
    yield from upkeep.pass_days(referee)


def _objection(referee: Referee, line: str, *, funky: bool) -> str:
    """Give the oracle's reason to refuse a skill, if any. It goes by length and by keywords."""
    being, world = referee.being, referee.world
    if being.name in referee.state.doings.taught:
        return "One new skill is enough for one adventure."
    if len(line.split()) < _FEWEST_WORDS and len(line) < 8 * _FEWEST_WORDS:
        return "Play it out at more length."
    if funky and any(map(being.knows, FUNKY_POWERS)):
        return "Funky Powers are rare, and you have one."
    local = [world.material, world.hunt.food]
    if funky and not mentions(line, [*local, *(f"{each}s" for each in local)]):
        return f"A Funky Power needs a twist from this world: work in {listed(local, 'or')}."
    return ""


def _taken(referee: Referee) -> dict[Trait, str]:
    """Map Hero and Artificer to the player's beings who have those Traits."""
    party = referee.state.party
    return {trait: b.name for trait in ONE_OF_A_KIND for b in party if trait in b.traits}


def open_traits(referee: Referee) -> list[Trait]:
    """List the Traits that a being could Break Out into without duplicating one of the party."""
    return [trait for trait in Trait if trait not in (Trait.LATENT, *_taken(referee))]


def name_the_elder(referee: Referee, being: Being, trait: Trait) -> Procedure[None]:
    """Tell a new Hero or Artificer that the community has one already."""
    elders = [name for name in referee.holders(trait) if name != being.name]
    if elders and trait in ONE_OF_A_KIND:
        yield from notice(
            f"{elders[0]} is the {trait.title()} that everyone knows. You are new to it."
        )


def break_out(referee: Referee) -> Procedure[None]:
    """Have a Latent Break Out into a Trait of the player's choice."""
    being = referee.being
    traits = [trait for trait in open_traits(referee) if trait not in being.traits]
    taken = [f"{name} is the {trait.title()}" for trait, name in _taken(referee).items()]
    options = [Option(trait, trait.title(), TRAIT_HINTS[trait], words="how") for trait in traits]

    def suggest(luck: Random) -> Move:
        trait = luck.choice(traits)
        return Move(choice=trait, text=_acted(referee, trait, luck))

    move = yield from Ask(
        "breakout.trait",
        Role.PLAYER,
        Move,
        " ".join(
            [sentence(listed(taken)), "What do you Break Out as? Add how it happens."]
        ).strip(),
        suggest,
        options={"choice": [*options, Option("back", "not yet", key="n", tags=("aside",))]},
        who=being.name,
        topic="growth",
    )
    if move.choice == "back":
        return
    trait = Trait(move.choice)
    being.traits = [trait if each is Trait.LATENT else each for each in being.traits]
    yield from take_up(referee, being, trait, green=True)
    lines = [referee.line("breakout"), referee.line(f"breakout_{trait}")]
    yield from referee.tell("breakout.tell", *lines, facts={"trait": trait.title()})
    yield from _announce(being, trait)
    yield from name_the_elder(referee, being, trait)


def _announce(being: Being, trait: Trait) -> Procedure[None]:
    skills = listed([skill.title() for skill in being.skills])
    told = f"{being.name} has Broken Out as {trait.title()}"
    yield from change(
        f"{told}. Skills: {skills}.", Note(kind="fact", subject=being.name, text=told)
    )


def take_up(
    referee: Referee, being: Being, trait: Trait, *, green: bool, choosy: bool = False
) -> Procedure[None]:
    """Give a being the skills that come with a Trait. A `green` Hero gets one, not all three."""
    skills = first_skills(trait)
    if (trait is Trait.HERO and green) or (trait is Trait.ARTIST and (green or choosy)):
        options = [Option(skill, skill.title()) for skill in TRAIT_SKILLS[trait]]
        text = "Which skill comes first?"
        first = yield from choose("being.first", Role.PLAYER, text, options, default=skills[0])
        skills = [Skill(first)]
    being.learn(*skills)
    rivals = [b for b in referee.state.party if b is not being and trait in b.traits]
    played = {each.name for each in referee.state.party}
    if trait in STYLED and (choosy or rivals or set(referee.holders(trait)) - played):
        yield from _style(referee, being, trait, rivals)


def _style(referee: Referee, being: Being, trait: Trait, rivals: list[Being]) -> Procedure[None]:
    leader = referee.world.leader.name if trait is Trait.SHAMAN else ""
    used = {fold(rival.style or leader) for rival in rivals}
    ideas = [each for each in referee.tables["moves"]["styles"][trait] if fold(each) not in used]
    answer = yield from Ask(
        "being.style",
        Role.PLAYER,
        Words,
        "Whom do you speak with?" if leader else "What is your style, or your medium?",
        lambda luck: Words(text=luck.choice(ideas)),
        check=lambda words: (
            f"Another {trait.title()} has that already. Find your own."
            if fold(short(words.text)) in used
            else None
        ),
        who=being.name,
    )
    being.style = short(answer.text)


def call_a_shaman(referee: Referee) -> Procedure[None]:
    """If nobody is a Shaman, let the Referee pick a being to Break Out again as one."""
    state = referee.state
    ready = [b for b in state.party if len(b.traits) == 1 and Trait.LATENT not in b.traits]
    if not ready or any(Trait.SHAMAN in being.traits for being in state.party):
        return
    answer = yield from choose(
        "shaman.call",
        Role.GM,
        "Nobody is a Shaman. Does someone Break Out a second time, and become one?",
        [
            Option("not yet", "not yet"),
            *(Option(OptionId("call", b.name).value, b.name) for b in ready),
        ],
        default=OptionId("call", ready[0].name).value
        if state.adventures >= _SHAMAN_AFTER
        else "not yet",
        facts={"adventures": state.adventures},
    )
    for being in ready:
        if being.name == OptionId.parse(answer).name:
            being.traits.append(Trait.SHAMAN)
            lines = [referee.line("shaman_called", being=being.name)]
            yield from referee.tell("skill.tell", *lines)
            yield from notice(f"{being.name} is now a Shaman too, and nobody else knows.")


def describe_self(referee: Referee, words: str) -> Procedure[None]:
    """Set a being's personality, which the book ranks as the highest form of advancement."""
    being = referee.being
    if not fold(words):
        yield from notice("Say who they are becoming: /personality stubborn, and afraid of heights")
        return
    being.about = " ".join(words.split())[:300]
    told = sentence(f"{being.name} is {being.about}")
    yield from change(told, Note(kind="person", subject=being.name, text=told))
