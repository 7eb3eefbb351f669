"""The oracle's guesses at whom some words mean, and its stock details for someone new."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from random import Random

from solo.core.text import fold
from solo.games.adventure.director import Director
from solo.games.adventure.grammar import first_person_verb
from solo.games.adventure.oracle.clauses import SUBJECT_OF, base, head
from solo.games.adventure.world.registry import as_name, look_up, noun

_DOES_A_JOB = re.compile(r"\w{3}(?:er|or|ist|man|men|smith|wife|folk|ess|ant|ard)s?$")


def described(director: Director, words: str, among: Sequence[str]) -> str:
    """Return the one of `among` whom `words` name or describe. Empty if none or several fit."""
    adventure = director.adventure
    if name := look_up(words, among):
        return name
    wanted, nouns = head(words), director.tables["oracle"]["nouns"]
    if words.lower().startswith(("a ", "an ", "another ", "some")):
        return ""
    pronoun = SUBJECT_OF.get(wanted) or next((p for p in ("she", "he") if wanted in nouns[p]), "")
    heads = {name: head(adventure.person(name).about) for name in among}
    sieves = [
        [name for name in among if wanted in (heads[name], heads[name].rpartition("-")[2])],
        [name for name in among if wanted == head(director.trait(adventure.person(name)))],
        [name for name in among if pronoun == adventure.person(name).pronoun],
    ]
    fitting = next(filter(None, sieves), [])
    fitting = [name for name in fitting if name in adventure.present] or fitting
    speaker = adventure.scene.speaker if adventure.scene else ""
    if wanted in SUBJECT_OF and speaker in fitting:
        return speaker
    return "".join(fitting[: len(fitting) == 1])


def actor(director: Director, line: str) -> tuple[str, str]:
    """Return the protagonist whom a line starts with, and the line in the first person.

    Both "Tha: I wait" and "Tha waits" give Tha and "I wait".
    """
    for name in dict.fromkeys([*director.party, director.hero]):
        called = "|".join(map(re.escape, [name, *name.split()[:1]]))
        if said := re.match(rf"(?:{called}):\s*(\S.*)", line, re.I | re.S):
            return name, said[1]
        if told := re.match(rf"(?:{called}) ((?:\w+ly )?)(\w+s)\b(.*)", line, re.I | re.S):
            return name, f"I {told[1]}{first_person_verb(told[2])}{told[3]}"
    return "", line


def is_alive(director: Director, words: str, *, handled: bool = False) -> bool:
    """Guess whether some words mean a person, a group or a beast.

    What is `handled`, as in "take the pliers from Ada", is a thing even if it ends like a job.
    """
    nouns, wanted = director.tables["oracle"]["nouns"], head(words)
    if any(base(wanted, nouns[kind]) for kind in ("she", "he", "they", "it")):
        return True
    known = [*nouns["things"], *nouns["obstacles"], *nouns["spots"]]
    job = not handled and bool(_DOES_A_JOB.search(wanted))
    return not base(wanted, known) and (job or words[:1].isupper())


def is_at_hand(director: Director, words: str) -> bool:
    """Guess whether some words mean a spot in this scene rather than another place."""
    place = director.adventure.place(director.scene.place)
    spot = base(head(words), director.tables["oracle"]["nouns"]["spots"])
    return bool(spot) or head(words) in re.findall(r"\w+", place.name.lower())


def spare_names(director: Director, words: str, taken: Collection[str]) -> Iterator[str]:
    """Yield unused names without end, starting with those that suit the words."""
    groups = director.tables.get("names", {})
    wanted, pronoun = head(words), _pronoun(director, words)
    people: dict[str, list[str]] = groups.get(wanted) or next(iter(groups.values()), {})
    stock = people.get(pronoun) or next(iter(people.values()), [])
    start = sum(map(ord, director.adventure.scenario.title)) % (len(stock) or 1)
    names = [*stock[start:], *stock[:start], *director.adventure.scenario.spare_names]
    yield from (name for name in names if fold(name) not in taken)
    yield from (name for n in count(2) if fold(name := f"Stranger {n}") not in taken)


def _pronoun(director: Director, words: str) -> str:
    nouns = director.tables["oracle"]["nouns"]
    return next((each for each in ("she", "he", "it") if base(head(words), nouns[each])), "they")


def newcomer(
    director: Director, words: str, spare: str, taken: Collection[str], luck: Random
) -> dict[str, str]:
    """Draw the fields of an Introduction from the tables."""
    stock, pronoun = director.tables["oracle"]["newcomers"], _pronoun(director, words)
    proper = words[:1].isupper() and noun(words) == words
    name = as_name(words) if proper or pronoun == "it" else spare
    someone = proper or re.fullmatch(r"(?:some|any)\w+", words.lower())
    whole = noun(words) != words or words.startswith("someone ")
    return {
        "name": spare if fold(name) in taken or not fold(name) else name,
        "pronoun": pronoun,
        "about": "a passer-by" if someone else words if whole else as_name(words),
        "wants": luck.choice(stock["beast_wants" if pronoun == "it" else "wants"]),
        "voice": "" if pronoun == "it" else luck.choice(stock["voices"]),
    }
