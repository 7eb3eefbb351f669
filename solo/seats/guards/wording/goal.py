"""A Goal, parsed far enough to recognise it, reached or missed, in other English words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solo.core.words import STOP_WORDS, stem
from solo.seats.guards import grammar
from solo.seats.guards.context import PassageContext
from solo.seats.guards.lexicon import ANIMALS
from solo.seats.guards.sentences import narration, speech, split
from solo.seats.guards.wording.cues import FOE, OTHER, THING, Clause, clauses, cues
from solo.seats.guards.wording.goal_signs import ANY, GETTING, KINDS, PERSUADING, Signs
from solo.seats.guards.words import bag, kin, stems, terms, words

_URGING = stems("persuade convince make get talk force have coax bully")
_ASKING = stems("demand ask tell order beg urge insist plead warn threaten attack")
"""Verbs of trying. Telling that she does one of these does not mean that it works."""
_HINDERING = stems("stop prevent keep")
_OFFERED = "^ ~ take #, # be yours, ^ @ win $"
_REFUSALS = ("no", "never", "i refuse", "i will not", "not a chance", "no deal", "forget it")
_DENIED = "@ get/have #, % give @ #"


@dataclass(frozen=True, slots=True)
class Verdict:
    """What one clause says of a Goal."""

    reached: bool | None
    sure: bool = False
    """Whether the clause names the Goal's object, or says outright that she wins."""
    turns: bool = False
    faint: bool = False
    """Whether it is weak evidence, which counts only at the end of a passage."""


class Goal:
    """A parsed Goal. It reads a passage a sentence at a time, for signs of success or failure."""

    def __init__(self, text: str, context: PassageContext) -> None:
        self.text = text.rstrip(".")
        self._hers = [("you",), *context.protagonists]
        self._cast = {stem(part) for name in context.others for part in words(name)} - STOP_WORDS
        own = {part for name in context.protagonists for part in name} - STOP_WORDS
        line = [word for word in words(text) if word not in own | {"want", "try"}]
        while line and line[0] in STOP_WORDS - {"have"}:
            line.pop(0)
        self._asking = bool(line) and stem(line[0]) in _ASKING
        hinders = len(line) > 2 and stem(line[0]) in _HINDERING
        doer, line = self._doer(line, hinders)
        verb, *rest = terms(" ".join(line)) or [""]
        # In "free the goat from the pen", the pen is not what is freed.
        ends = [at for at, word in enumerate(line) if at > 1 and word in grammar.PREPOSITIONS]
        near = terms(" ".join(line[: min(ends, default=len(line))]))[1:] or rest
        if verb == "get" and near[:1] == ["past"]:
            verb, *near = near
        elif verb == "get" and line[1:2] and line[1] in grammar.PREPOSITIONS:
            verb, near = "step", near[1:] or near
        kinds = [each for each in KINDS if stems(each.verbs) & {verb, *near[-1:]}]
        self.verbs = kin(verb).union(*(stems(each.verbs) & {*near[-1:]} for each in kinds))
        self.things = frozenset().union(*map(kin, {*near} - self.verbs or near)) - kin(verb)
        self.things -= {"away"}
        if self.things & stems(ANIMALS):
            self.things |= stems("animal beast creature")
        self._foes = {*doer} or self._cast.intersection(rest) - self.things or self._cast
        self._he = THING if self.things & self._cast and not doer else FOE

        subject = FOE if doer else grammar.THEM
        verbs = "/".join(self.verbs)
        deed = f"{verbs} .. #, # be {verbs}" if self.things else f"{subject} {verbs} !"
        if hinders and doer:
            stopped = "stop/prevent %/him/her/them !, % stop !, % back down/off"
            kinds = [Signs("", stopped, f"% {deed}, # {verbs} !, # go up in flames")]
        elif GETTING not in kinds or (doer and verb not in kin("give") | {"lend"}):
            kinds = [Signs("", deed, "", f"{verbs} it"), *(k for k in kinds if k is not GETTING)]
        self._kinds = [*kinds, PERSUADING] if doer and not hinders else kinds
        self._granted = GETTING in self._kinds or PERSUADING in self._kinds
        """Whether the Goal is for someone else to grant, so that speech can settle it."""
        told = context.as_told(self.text)
        self._own_words = next(clauses(self._marked(told, narrated=False)), None)

    def _doer(self, line: list[str], hinders: bool) -> tuple[list[str], list[str]]:
        """Split a Goal like "persuade Sifal to row" into who is to act, and the action."""
        first, second, *_ = [*map(stem, line), "", ""]
        if hinders:
            at = next((at for at, w in enumerate(line[2:5], 2) if w.endswith("ing")), 0)
            return (terms(" ".join(line[1:at])), line[at:]) if at else ([], line)
        if first in _ASKING and second == "that" and len(line) > 3:
            at = 4 if line[2] in STOP_WORDS else 3
            return terms(" ".join(line[2:at])), line[at:]
        if first in _URGING | _ASKING and (link := bag("to into").intersection(line[2:5])):
            at = line.index(min(link), 2)
            if (
                line[at + 1 :]
                and line[at + 1] not in STOP_WORDS
                and stem(line[at + 1]) not in self._cast
            ):
                return terms(" ".join(line[1:at])), line[at + 1 :]
        if len(line) > 2 and first in _URGING - {"get"} and second in self._cast:
            return [second], line[2:]
        return ([first], line[1:]) if second and first in self._cast else ([], line)

    def verdicts(self, sentence: str) -> Iterator[Verdict]:
        """What each clause of the next sentence says of it."""
        if "?" not in (line := self._marked(narration(sentence))):
            yield from map(self._verdict, clauses(line))
        if self._granted:
            yield from self._in_speech(speech(sentence))

    def lingers(self, sentence: str) -> bool:
        """Whether a sentence says that things stay as after a failure: "still chained"."""
        missed = stems(" ".join(re.findall(r"\w+", " ".join(k.missed for k in self._kinds))))
        told, said = " ".join(words(narration(sentence))), " ".join(words(speech(sentence)))
        states = re.findall(r"\b(?:stays?|remains?|(?:is|are) still) (?:\w+ly )?(\w+)", told)
        refused = re.findall(r"\bi (?:will not|will never|refuse to) (\w+)", said)
        return any(stem(word) in missed and word not in STOP_WORDS for word in states) or (
            self._granted and any(stem(word) in self.verbs for word in refused)
        )

    def _in_speech(self, said: str) -> Iterator[Verdict]:
        for sentence in split(said):
            if " ".join(words(sentence)) in _REFUSALS:
                yield Verdict(False, faint=True)
                continue
            yield Verdict(None)
            line = [FOE if word == "i" else word for word in self._marked(sentence, narrated=False)]
            for clause in () if "?" in line else clauses(line):
                if GETTING not in self._kinds:
                    if clause.text.startswith(FOE) and clause.says(cues(self._kinds[0].reached)):
                        yield Verdict(True, sure=True)
                elif clause.says(cues(_OFFERED)):
                    yield Verdict(True, sure=True)
                elif clause.says(cues(_DENIED)) is False:
                    yield Verdict(False)

    def _verdict(self, clause: Clause) -> Verdict:
        if self._own_words and (echoed := clause.echoes(self._own_words)) is not None:
            return Verdict(None) if echoed and self._asking else Verdict(echoed, sure=True)
        about = THING in clause.text
        for signs in [*self._kinds, ANY]:
            if (reached := clause.says(cues(signs.reached))) is not None:
                return Verdict(reached, reached or about)
            if missed := clause.says(cues(signs.missed)):
                return Verdict(False, about)
            if missed is False and about and clause.ends_it:
                return Verdict(True, sure=True)
            if (needed := clause.says(cues(signs.needed))) is not None:
                return Verdict(needed)
        if any(clause.says(cues(signs.faint)) for signs in [*self._kinds, ANY]):
            return Verdict(False, faint=True)
        return Verdict(None, turns=clause.turns)

    def _marked(self, text: str, narrated: bool = True) -> list[str]:
        line: list[str] = []
        for word in grammar.marked(text, self._hers):
            root = stem(word)
            mark = THING if root in self.things else FOE if root in self._foes else OTHER
            if root in self._cast | self._foes and narrated and len(line) < 2:
                self._he = mark
            if word in ("he", "she"):
                word = self._he
            elif mark != OTHER or root in self._cast:
                word = mark
            if line[-1:] != [word]:
                line.append(word)
        return line
