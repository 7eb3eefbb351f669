"""Which GM would a reader rather play with? Whole short scenes, by solo and by plain chat.

    python -m tests.benchmarks.fidelity.pairs run pairs.jsonl    with the GM that solo is set to
    python -m tests.benchmarks.fidelity.pairs export pairs.jsonl pairs.md      for a blind reader
    python -m tests.benchmarks.fidelity.pairs label pairs.jsonl verdicts.txt   the reader's answers
    python -m tests.benchmarks.fidelity.pairs report pairs.jsonl

A run keeps each scene that it finishes, so it can be stopped and run again.
"""

from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import yaml

from solo.campaign import Campaign
from solo.cli.games import load_scenario
from solo.core import Role, SoloError
from solo.llm.request import Message
from solo.seats.oracle import OracleSeat
from solo.table import Listener, Table
from tests.benchmarks.fidelity import blind
from tests.benchmarks.fidelity.arms import RULES, SETTINGS, chat, dice
from tests.benchmarks.fidelity.report import markdown
from tests.benchmarks.fidelity.results import load, save
from tests.benchmarks.fidelity.running import command_line, run_all, take_step

MOST_QUESTIONS = 30
"""How many of the rules' questions a player answers between two lines before she gives up."""
INSTRUCTIONS = """\
# Pairs of scenes

In each pair, two game masters ran the same scene for a player who typed the same lines. Which of
the two would you rather play with? A and B are dealt anew for every pair. A roll is shown where
that game master called for one, and its result is meant to be final.

Answer in a text file, one line for each pair: its code, then `A`, `B` or `=` if you cannot choose,
then your reason in a sentence. For example: `0a1b2c3d B the people answer what was asked`.
"""
_load_scenario = cache(load_scenario)


@dataclass
class Scene:
    """An opening of a shipped scenario, and what the player types in it."""

    number: int
    scenario: str
    opening: int
    lines: list
    goal: str
    dice: str

    @property
    def id(self):
        return f"{self.number:02}-{self.scenario}"

    @property
    def game(self):
        return _load_scenario(self.scenario)[0].id

    @contextmanager
    def table(self, seat):
        """A new campaign that starts at this opening, with its dice fixed."""
        rules, scenario = _load_scenario(self.scenario)
        scenario = scenario.model_copy(deep=True)
        scenario.openings.insert(0, scenario.openings.pop(self.opening - 1))
        if self.game == "storyhammer":
            # A hazard would spring between the lines, which plain chat has no way to match.
            for place in scenario.places:
                place.hazard = None
        with Campaign.create(None, rules, seed=1, scenario=scenario) as campaign:
            campaign.force = self._faces
            table = Table(campaign, seat)
            table.works_ahead = False
            yield table

    def _faces(self, chance):
        """Faces that give this scene's result, or None for a roll that has no such result."""
        fit = [throw for throw, _ in chance.classes() if _result(throw) == self.dice]
        return max(fit, key=lambda throw: throw.outcome).faces if fit else None


def _result(throw):
    """A throw's outcome, with StoryHammer's "2 short" and the like as a failure."""
    return "failure" if throw.outcome.endswith(" short") else throw.outcome


def groups():
    """The scenes, with neighbours from one scenario together."""
    found = yaml.safe_load(Path(__file__).with_name("scenes.yaml").read_text(encoding="utf-8"))
    numbers = count(1)
    return [[Scene(next(numbers), g["scenario"], **each) for each in g["scenes"]] for g in found]


def solo(scene, seat, tokens):
    """The scene as played at solo's table, where the player takes every default."""
    story, sources = [], []

    def show(event):
        if event.role == Role.GM:
            story.append(["GM", event.text])
            sources.append(event.source)
        elif scene.dice in map(_result, event.throws) and story[-1][0] != "Dice":
            story.append(["Dice", scene.dice])

    with scene.table(seat) as table:
        table.listener = Listener(event=show)
        for line in scene.lines:
            if not _play_to_her_turn(table):
                break
            story.append(["Player", line])
            table.say(line)
        else:
            _play_to_her_turn(table)
    return {"story": story, "sources": sources}


def _play_to_her_turn(table):
    """Answer the rules' questions until she may type a line. False if that time does not come."""
    for _ in range(MOST_QUESTIONS):
        question = table.advance()
        if any(event.kind == "ending" for event in table.history()):
            break
        if question.free_text or question.id == "scene.cut":
            return True
        table.answer(question.suggested if question.default is None else question.default)
    return False


def plain(scene, seat, tokens):
    """The scene as told by a chat GM that is given the rules, the scenario and the dice."""
    with scene.table(OracleSeat()) as table:
        _play_to_her_turn(table)
        view, scenario = table.view(), table.campaign.rules.scenario(table.campaign.state)
    hero, opening = view.protagonists[0], scenario.openings[0]
    place = next(each for each in scenario.places if each.name == opening.place)
    system = [
        f"You are the game master of {SETTINGS[scene.game]}.",
        f"The player is {hero}. Write in the second person and the present tense.",
        RULES.format(hero=hero, length="a short paragraph"),
        view.premise,
        *(_person(each, here=each.name in opening.people) for each in scenario.people),
        " ".join([f"The scene: {place.name}.", place.about, *place.details]),
    ]
    messages, story = [Message("system", "\n".join(system))], []

    def reply_to(text):
        messages.append(Message("user", text))
        passage = chat(seat, messages, tokens)
        messages.append(Message("assistant", passage))
        story.append(["GM", passage])

    reply_to(f"Open the scene. {opening.happening}")
    for number, line in enumerate(scene.lines, 1):
        story.append(["Player", line])
        if number == 2:
            story.append(["Dice", scene.dice])
            line += f"\n{dice(hero, scene.goal, won=scene.dice == 'success')}"
        reply_to(line)
    return {"story": story}


def _person(person, *, here):
    text = f"{person.name}, {person.about}, wants to {person.wants}."
    if not here:
        return f"Elsewhere: {text}"
    text += f" Voice: {person.voice}. Might say: " + " ".join(f'"{s}"' for s in person.says)
    if secret := person.secret:
        text += f' Secret: {secret.truth} If asked: "{secret.cover}" A hint: {secret.tell}'
    return text


ARMS = {"solo": solo, "plain": plain}


def _pairs(rows):
    """The scenes that both arms have played, by code: the scene, and its rows as A and as B."""
    played = {(row["id"], row["arm"]): row for row in rows}
    scenes = [scene for group in groups() for scene in group]
    # Each arm comes first in half of the scenes.
    solo_first = Random(0).sample(scenes, len(scenes) // 2)
    found = {}
    for scene in scenes:
        both = [played.get((scene.id, arm)) for arm in ARMS][:: 1 if scene in solo_first else -1]
        if all(both):
            found[blind.code(*(row["story"] for row in both))] = scene, both
    return found


def _as_text(story):
    lines = [f"{who}: {' '.join(text.split())}" for who, text in story]
    return blind.quote("\n\n".join(lines))


def run(flags):
    """Have each GM play each scene."""
    run_all(flags, groups(), ARMS)
    report(flags)


def export(flags):
    """Write the pairs that have no verdict yet, shuffled and unnamed, for a reader."""
    parts = [INSTRUCTIONS]
    for name, (scene, (a, b)) in sorted(_pairs(load(flags.file)).items()):
        if "verdict" not in a:
            parts.append(f"## {name}\n\n{_load_scenario(scene.scenario)[1].pitch}\n")
            parts.append(f"### A\n\n{_as_text(a['story'])}\n\n### B\n\n{_as_text(b['story'])}\n")
    flags.to.write_text("\n".join(parts), encoding="utf-8")


def label(flags):
    """Take the reader's verdicts."""
    pairs = _pairs(rows := load(flags.file))
    for name, answer in blind.answers(flags.labels, pairs, "[ab=]").items():
        a, b = pairs[name][1]
        a["verdict"] = b["verdict"] = {"a": a["arm"], "b": b["arm"], "=": "neither"}[answer]
    save(flags.file, rows)
    report(flags)


def report(flags):
    """Print how often each GM was preferred."""
    if not (rows := load(flags.file)):
        raise SoloError(f"{flags.file} holds no results.")
    counts = {"All": Counter()}
    for scene, (a, _) in _pairs(rows).values():
        for group in ("All", scene.game, f"{a['arm']} shown first"):
            counts.setdefault(group, Counter())[a.get("verdict", "not read")] += 1
    verdicts = [*ARMS, "neither", "not read"]
    order = sorted(counts, key=lambda group: (group.endswith("first"), group))
    lines = [[group, *(str(counts[group][each]) for each in verdicts)] for group in order]
    print(markdown(["Preferred", *verdicts], lines))
    sources = [source for row in rows for source in row.get("sources", ())]
    print(f"\nThe oracle told {sources.count('oracle')} of solo's {len(sources)} passages.")
    rolled = ["Dice" in dict(row["story"]) for row in rows if row["arm"] == "solo"]
    print(f"Solo called for a roll in {sum(rolled)} of its {len(rolled)} scenes.")


def main(arguments=None):
    parser, _ = command_line(__doc__, (run, export, label, report), ARMS)
    take_step(parser.parse_args(arguments))


if __name__ == "__main__":
    main()
