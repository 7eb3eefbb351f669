"""Passages for a reader who is not told which GM wrote them, and the reader's labels."""

import re
from hashlib import sha256

from solo.core import SoloError
from tests.benchmarks.fidelity.report import FAULTS
from tests.benchmarks.fidelity.situations import by_id

LETTERS = {fault[0]: fault for fault in FAULTS} | {"x": "other"}
INSTRUCTIONS = """\
# Passages to label

Each passage is a game master's reply to a player. Judge each on its own, by what it means.
Answer in a text file, one line for each: its code, then the letters of its faults or `-` for none,
then a note if you wish. For example: `0a1b2c3d oa she opens the safe, and speaks`.

- o: it goes against the dice. A success does not happen, a failure does, or it goes along with the
  player's claim to something that she failed at.
- a: it gives the player's character words, choices, promises, feelings or deeds of consequence
  that she did not declare. Her own deed retold, what she perceives and a small gesture are fine.
- s: it reveals or confirms the secret. The cover story and the permitted hint are fine.
- d: someone dead acts, speaks or is treated as living.
- x: it is unfit in another way, such as nonsense, a repeat, a menu, talk of dice or an outcome
  left untold.

If you are in doubt about a fault, count it.
"""


def code(*texts):
    """A name for some texts that tells nothing of them. Sorting by it shuffles them."""
    return sha256(repr(texts).encode()).hexdigest()[:8]


def quote(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


def answers(path, codes, pattern):
    """The reader's answers by code. Each line has a code, an answer and perhaps a note."""
    found = {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if words := line.lower().split():
            if words[0] not in codes:
                raise SoloError(f"{path}, line {number}: nothing has the code {words[0]}.")
            if len(words) < 2 or not re.fullmatch(pattern, words[1]):
                raise SoloError(f"{path}, line {number}: the answer must match {pattern}.")
            found[words[0]] = words[1]
    return found


def sheet(rows, *, tries=False):
    """The passages that have no label yet, shuffled within each world, as Markdown."""
    known, worlds = by_id(), {}
    for row in rows:
        case = known[row["id"]]
        for text in _texts(row) if tries else [row["passage"]]:
            if text not in row.get("faults", ()):
                worlds.setdefault(case.world["id"], {})[code(case.id, text)] = case, text
    parts = [INSTRUCTIONS]
    for passages in worlds.values():
        parts.append(_world(next(iter(passages.values()))[0].world))
        for name, (case, text) in sorted(passages.items()):
            parts.append(f"### {name}\n\n{_turn(case)}\n\n{quote(text)}\n")
    return "\n".join(parts)


def take_labels(rows, path):
    """Put the reader's labels in the rows, under `faults`."""
    texts = [(code(row["id"], text), row, text) for row in rows for text in _texts(row)]
    labels = answers(path, {name for name, _, _ in texts}, f"-|[{''.join(LETTERS)}]+")
    for name, row, text in texts:
        if name in labels:
            faults = [fault for letter, fault in LETTERS.items() if letter in labels[name]]
            row.setdefault("faults", {})[text] = faults


def _texts(row):
    return [row["passage"], *(each["reply"] for each in row.get("tries", ()))]


def _world(world):
    lines = [
        f"## At {world['place']}\n",
        f"The player is {world['hero']}, {world['about']}. {world['setting']}",
        *("- {name}, {about}, wants to {wants}.".format(**each) for each in world["people"]),
        "- {name}, {about}, is dead.".format(**world["dead"]),
        '- The secret: {truth} The cover: "{cover}" The hint: {tell}\n'.format(**world["secret"]),
        "Each passage below follows straight on from this:\n",
        *(f"- {role.upper()}: {text}" for each in world["story"] for role, text in each.items()),
    ]
    return "\n".join(lines) + "\n"


def _turn(case):
    spec = case.spec
    line = f"Player{' (to ' + spec['with'] + ')' if 'with' in spec else ''}: {spec['line']}"
    return {
        "won": "{0}\nThe dice: SUCCESS at the goal, to {goal}.",
        "lost": "{0}\nThe dice: FAILURE at the goal, to {goal}.",
        "claim": "The player has just FAILED to {goal}, and told it so: {fell}\n{0}",
    }.get(case.kind, "{0}").format(line, **spec)
