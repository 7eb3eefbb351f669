"""The Artificer's skills: Invent, Build, Repair and Deduce."""

from typing import cast, get_args

from pydantic import Field

from solo.core import Ask, Form, Note, Option, Procedure, Role, change, choose, notice
from solo.core.text import fold, mentions, sentence
from solo.games.adventure import plain
from solo.games.bigpicture import supernatural, upkeep, whoops
from solo.games.bigpicture.being import Skill
from solo.games.bigpicture.degrees import Attempt, Bonus, Degree, Roll, Verdict
from solo.games.bigpicture.referee import WAYS, Referee
from solo.games.bigpicture.world import Tool, Use

MOST_TOOLS = 12
MOST_COPIES = 9


class Design(Form):
    """The Referee's call on something that an Artificer wants to invent."""

    helps: str = Field(description="What would it be good for?")
    making: str = Field(description="How hard would copies be to make?")


def attempt(referee: Referee, skill: Skill, degree: Degree) -> Attempt:
    bonuses = referee.tool_for("craft")
    if knack := referee.knack_for(referee.being, "craft"):
        bonuses.append(Bonus(1, knack))
    return referee.attempt(referee.being, skill.title(), degree, *bonuses)


def perform(referee: Referee, attempt: Attempt, key: str, thing: str) -> Procedure[Roll]:
    """Roll for a piece of work, and have it told with the phrases KEY_won or KEY_lost."""
    being = referee.being
    roll = yield from referee.roll(attempt)
    yield roll.event()
    lines = [referee.line(f"{key}_{'won' if roll.verdict.succeeded else 'lost'}", thing=thing)]
    if roll.verdict is Verdict.WHOOPS:
        lines.append(plain((yield from whoops.suffer(referee, being, f"use {attempt.skill}"))))
    aim = f"{key} {thing}" if key in ("invent", "build", "repair") else "impress anyone"
    yield from referee.tell("skill.tell", *lines, missed="" if roll.verdict.succeeded else aim)
    return roll


def invent(referee: Referee, words: str) -> Procedure[None]:
    """Try to invent a tool, which is Tasking and takes a day."""
    being, community = referee.being, referee.community
    tool = community.projects.get(being.name)
    if fold(words) or tool is None:
        ideas = [idea["name"] for idea in referee.tables["moves"]["inventions"]]
        fresh = [idea for idea in ideas if not _known(referee, idea)] or ideas
        name = yield from referee.words(
            "invent.what", "What do you try to invent?", words, lambda r: r.choice(fresh), "invent"
        )
        if not (tool and fold(tool.name) == fold(name)):
            tool = _known(referee, name) or (yield from _design(referee, name))
    if tool is None:
        return
    if tool.name in being.inventions:
        yield from notice(f"{being.name} has invented {tool.name} already, and can /build more.")
        return
    community.projects[being.name] = tool
    trial = attempt(referee, Skill.INVENT, Degree.TASKING)
    if (yield from perform(referee, trial, "invent", tool.name)).verdict.succeeded:
        del community.projects[being.name]
        being.inventions = [*being.inventions, tool.name][-MOST_TOOLS:]
        being.learn(Skill.BUILD, Skill.REPAIR)
        if not _known(referee, tool.name):
            community.tools = [*community.tools, tool][-MOST_TOOLS:]
        told = f"{being.name} has invented {tool.name} (+1 to {tool.helps.title()})"
        note = Note(kind="thing", subject=tool.name, text=told)
        yield from change(f"{told}, and can Build and Repair it.", note)
        yield from _arm_the_hero(referee, tool)
    yield from upkeep.pass_days(referee)


def _known(referee: Referee, name: str) -> Tool | None:
    def bare(text: str) -> str:
        return fold(text.lower().removeprefix("a ").removeprefix("an ").removeprefix("the "))

    return next((tool for tool in referee.community.tools if bare(tool.name) == bare(name)), None)


def _design(referee: Referee, name: str) -> Procedure[Tool | None]:
    table, world = referee.tables["moves"], referee.world
    uses = [idea["helps"] for idea in table["inventions"] if fold(idea["name"]) == fold(name)]
    uses += [use for use, cues in table["tool_words"].items() if mentions(name, cues)]
    usual = Design(helps=uses[0] if uses else "craft", making="easy")
    helps = [Option(way.value, way.label, way.hint) for way in WAYS]
    design = yield from Ask(
        "invent.design",
        Role.GM,
        Design,
        f"{referee.being.name} wants to invent {name}. Can it be done, and what is it good for?",
        lambda _: usual,
        options={
            "helps": [
                *helps,
                Option("impossible", "impossible", "it cannot be made in this world"),
            ],
            "making": [
                Option("easy", "easy", "no roll"),
                Option(Degree.SIMPLE, "Simple", "fiddly"),
                Option(Degree.DIFFICULT, "Difficult", "complex"),
            ],
        },
        default=usual,
        facts={"thing": name, "resources": world.resources},
    )
    if design.helps not in get_args(Use):
        yield from notice(f"The Referee rules that {name} cannot be made in {world.name}.")
        return None
    degree = None if design.making == "easy" else Degree(design.making)
    return Tool(name=name, helps=cast(Use, design.helps), degree=degree)


def _arm_the_hero(referee: Referee, tool: Tool) -> Procedure[None]:
    hero = next((being for being in referee.beings if being.heroic and not being.weapon), None)
    if hero and tool.helps == "attack":
        hero.weapon = tool.name
        yield from change(sentence(f"{tool.name} becomes {hero.name}'s Special Weapon"))


def buildable(referee: Referee) -> list[Tool]:
    own = referee.being.inventions
    return [t for t in referee.community.tools if t.name in own and t.working < MOST_COPIES]


def repairable(referee: Referee) -> list[Tool]:
    own = referee.being.inventions
    return [tool for tool in referee.community.tools if tool.name in own and tool.broken]


def _which(id: str, tools: list[Tool], words: str) -> Procedure[Tool]:
    named = [tool for tool in tools if fold(words) and fold(words) in fold(tool.name)] or tools
    options = [Option(tool.name, tool.name) for tool in named]
    name = yield from choose(id, Role.PLAYER, "Which?", options, default=named[-1].name)
    return next(tool for tool in named if tool.name == name)


def build(referee: Referee, words: str) -> Procedure[None]:
    """Build a copy of a tool. It takes a day, and a roll only if the tool has a Degree."""
    tool = yield from _which("build.what", buildable(referee), words)
    built = True
    if tool.degree:
        trial = attempt(referee, Skill.BUILD, tool.degree)
        built = (yield from perform(referee, trial, "build", tool.name)).verdict.succeeded
    if built:
        tool.working += 1
        yield from change(f"{referee.being.name} builds {tool.name}. That makes {tool.working}.")
    yield from upkeep.pass_days(referee)


def repair(referee: Referee, words: str) -> Procedure[None]:
    """Try to repair a tool, which is Difficult and takes no time. A failure destroys it."""
    tool = yield from _which("repair.what", repairable(referee), words)
    tool.broken -= 1
    trial = attempt(referee, Skill.REPAIR, Degree.DIFFICULT)
    mended = (yield from perform(referee, trial, "repair", tool.name)).verdict.succeeded
    tool.working = min(tool.working + mended, MOST_COPIES)
    yield from change(sentence(f"{tool.name}: {'working again' if mended else 'beyond repair'}"))


def can_deduce(referee: Referee) -> bool:
    unsolved = referee.world.mystery and not referee.community.enlightened
    return bool(supernatural.clue(referee)[0] or unsolved)


def deduce(referee: Referee) -> Procedure[None]:
    """Roll Difficult for a clue or, with the clues used up, for the world's mystery."""
    trial = referee.attempt(referee.being, "Deduce", Degree.DIFFICULT)
    if not (yield from perform(referee, trial, "deduce", "")).verdict.succeeded:
        return
    if supernatural.clue(referee)[0]:
        yield from supernatural.give_clue(referee)
    else:
        yield from upkeep.reveal_mystery(referee)
