"""The gate between a model's reply and the story."""

from collections.abc import Callable, Iterable
from typing import Any

from solo.core import Ask, Latitude, Situation, Style
from solo.core.text import sentence as finished
from solo.seats.guards import leaks, mechanics, safety, voice
from solo.seats.guards.agency import Agency
from solo.seats.guards.dead import Dead
from solo.seats.guards.fault import Fault, Finding, Kind
from solo.seats.guards.known import Known
from solo.seats.guards.outcome import Outcome
from solo.seats.guards.proof import proofs
from solo.seats.guards.repeats import Repeats
from solo.seats.guards.secrets import Secrets
from solo.seats.guards.sentences import Sentence, Splitter, length, shorten, split
from solo.seats.guards.triumph import Triumph

Confirm = Callable[[str], bool | None]
"""Puts a yes-or-no question to the model. None is an answer that cannot be read."""

_REFRAIN = 8
"""Fewer words than this may come again, as "Ulf nods" does, if something new follows."""
_REPEATED = "Do not repeat what has been told. Tell something new that happens next."


def longest(style: Style, latitude: Latitude = "tight") -> int:
    """The number of words at which a passage is ended."""
    words = {"medium": 160, "long": 280}.get(style.length, 90)
    return words * 5 // 2 if latitude == "free" else words


class Guard:
    """Watches one try at one passage: `feed` it the reply as it comes, then call `finish`.

    Each sentence that passes goes to `situation.draft`. A fault in the first sentence raises
    Fault, and a later one ends the passage there, so nothing shown is ever taken back. Where a
    Goal has been won or lost, or there is a fact to prove, nothing is shown until the whole passage
    has been checked.
    """

    def __init__(
        self,
        ask: Ask[Any],
        situation: Situation,
        confirm: Confirm | None = None,
        instructions: str = "",
    ) -> None:
        self.log: list[Finding] = []
        self._known = known = Known(ask, situation)
        self._draft = situation.draft
        self._confirm = confirm
        self._story = leaks.StoryPart()
        self._splitter = Splitter()
        self._echoes = voice.Echoes(instructions, known)
        self._outcome = Outcome(known)
        self._agency = Agency(known) if known.english else None
        self._proofs = proofs(known)
        self._triumph = Triumph(known) if known.bounds.achieved and known.english else None
        self._held = self._outcome.at_stake or bool(self._proofs)
        self._dead = Dead(known)
        self._repeats = Repeats(known)
        self._secrets = Secrets(known)
        self._kept: list[Sentence] = []
        self._waiting: list[Sentence] = []
        """Short repeats, lead-ins and her own line, which stand only if a good sentence follows."""
        self._room = self._longest = longest(situation.style, situation.latitude)
        self._over = False
        self._ended_by: Fault | None = None
        self._objection = Fault("empty", "Write two or three whole sentences of the story.")

    def feed(self, chunk: str) -> bool:
        """Take more of the reply. False means that the passage is over and no more is wanted."""
        if self._over:
            return False
        self._take(chunk)
        limit = self._longest
        rest = self._splitter.rest
        if not self._over and (length(rest) > 2 * limit or len(rest) > 40 * limit):
            self._drain(cut=True)
        return not self._over

    def finish(self, cut: bool = False) -> str:
        """The passage as it is to be stored. `cut` says that the reply ran out of tokens."""
        if not self._over:
            self._take("", last=True)
        if not self._over:
            self._drain(cut)
        if not self._kept:
            self._stop(Fault("repeat", _REPEATED) if self._waiting else self._objection, "")
        if self._held:
            if fault := self._fault_in_whole():
                self.log.append(Finding(fault.kind, "refused", self._passage()))
                raise self._advised(fault)
            for each in self._kept:
                self._draft(each.text)
        return self._passage()

    def _take(self, chunk: str, last: bool = False) -> None:
        for sentence in self._splitter.feed(self._story.feed(chunk, last)):
            self._read(sentence)
        if self._story.ended and not self._over:
            self._drain(cut=False)
            self.log.append(Finding("template", "ended", ""))

    def _fault_in_whole(self) -> Fault | None:
        for proof in self._proofs:
            self._mend(proof.fault.kind, proof.mend(self._passage()))
        passage = self._passage()
        unproved = _first(proof.check_whole(passage) for proof in self._proofs)
        if self._triumph and self._triumph.is_bare(passage):
            unproved = self._ended_by
        if fault := unproved or self._outcome.check_whole(passage):
            return fault
        if self._mend("outcome", self._outcome.mend(passage)):
            return None
        return self._ask_model(passage)

    def _mend(self, kind: Kind, fact: str) -> bool:
        if fact:
            self.log.append(Finding(kind, "mended", ""))
            self._kept[:1] = [Sentence(fact), Sentence(self._kept[0].text, " ")]
        return bool(fact)

    def _passage(self) -> str:
        return "".join(each.gap + each.text for each in self._kept).strip()

    def _drain(self, cut: bool) -> None:
        sentences, unfinished = self._splitter.finish(cut)
        for sentence in sentences:
            self._read(sentence)
        if unfinished and not self._over:
            if cut or self._kept or unfinished.text[-1] in ",:;":
                self.log.append(Finding("empty", "dropped", unfinished.text))
            else:
                self._read(unfinished, add_stop=True)
        self._over = True

    def _read(self, raw: Sentence, add_stop: bool = False) -> None:
        if self._over:
            return
        if (raw.starts_line or self._kept) and leaks.is_code(raw.text):
            self._stop(Fault("template", self._objection.advice), raw.text)
            return
        text = voice.tidy(raw, self._known)
        if not text:
            self._drop(Fault("chatbot", self._objection.advice), raw.text)
            return
        if add_stop and text[-1].isalnum():
            text = finished(text)
        sentence = Sentence(text, raw.gap)
        if fault := self._fault_in(text, raw.starts_line):
            self._stop(fault, text)
        elif leaks.loops(text):
            self._stop(Fault("repeat", "Write short sentences, and say each thing once."), text)
        elif fault := voice.stock(text, self._known):
            self._drop(fault, text)
        elif length(text) > self._room:
            if (start := shorten(text, self._room)) and not self._repeats.holds(start):
                self._keep(Sentence(start, raw.gap))
            self._stop(Fault("length", "Write a few short sentences."), text.removeprefix(start))
        elif text.endswith(":") or self._says_her_line_back(text):
            self._waiting.append(sentence)
        elif self._repeats.holds(text) and not self._is_fact(text):
            self._waiting.append(sentence)
            if sum(length(each.text) for each in self._waiting) >= _REFRAIN:
                self._stop(Fault("repeat", _REPEATED), text)
        else:
            for each in [*self._waiting, sentence]:
                self._keep(each)
            self._waiting.clear()

    def _says_her_line_back(self, text: str) -> bool:
        known = self._known
        hers = {*known.terms(" ".join(known.said[-1:]))}
        return not (known.bounds.may_act or self._kept) and hers == {*known.terms(text)} != set()

    def _is_fact(self, text: str) -> bool:
        if not self._kept and any(proof.affirms(text) for proof in self._proofs):
            return True
        return any(text in fact for fact in self._known.facts if fact not in self._known.told)

    def _fault_in(self, text: str, starts_line: bool) -> Fault | None:
        known = self._known
        return (
            safety.check(text, self._kept[-1].text if self._kept else "", known)
            or self._secrets.check(text)
            or mechanics.check(text, known)
            or voice.check(text, starts_line, known)
            or self._echoes.check(text)
            or (self._dead.check(text) if known.english else None)
            or _first(proof.check(text) for proof in self._proofs)
            or (self._triumph.check(text) if self._triumph else None)
            or self._outcome.check(text)
            or (self._agency.check(text) if self._agency else None)
        )

    def _keep(self, sentence: Sentence) -> None:
        self._kept.append(sentence)
        self._repeats.add(sentence.text)
        self._room -= length(sentence.text)
        if not self._held:
            self._draft(sentence.text)

    def _drop(self, fault: Fault, text: str) -> None:
        self.log.append(Finding(fault.kind, "dropped", text))
        self._objection = fault

    def _stop(self, fault: Fault, text: str) -> None:
        self._over, self._ended_by = True, fault
        self.log.append(Finding(fault.kind, "ended" if self._kept else "refused", text))
        if not self._kept:
            raise self._advised(fault)

    def _advised(self, fault: Fault) -> Fault:
        opening = self._outcome.opening
        if self._proofs:
            opening = f"Begin with these words: {self._proofs[0].opening}"
        return Fault(fault.kind, f"{fault.advice} {opening}".strip())

    def _ask_model(self, passage: str) -> Fault | None:
        if self._confirm is None:
            return None
        for question, right, fault in self._outcome.questions(passage):
            answer = self._confirm(question)
            if self._outcome.in_doubt if answer is None else answer != right:
                return fault
            self.log.append(Finding("outcome", "unsure" if answer is None else "confirmed", ""))
        return None


def _first(faults: Iterable[Fault | None]) -> Fault | None:
    return next(filter(None, faults), None)


def check_words(text: str, ask: Ask[Any], situation: Situation) -> str:
    """Tidy a few words from a decision that the player will see, or raise Fault.

    They may be a Goal or an intention, so they are not held to any outcome.
    """
    if not text.strip():
        return ""
    known = Known(ask, situation)
    agency, dead, secrets = Agency(known), Dead(known), Secrets(known)
    kept: list[str] = []
    for each in split(text):
        if not (words := voice.tidy(Sentence(each), known)):
            continue
        fault = (
            safety.check(words, "".join(kept[-1:]), known)
            or secrets.check(words)
            or mechanics.check(words, known)
            or voice.check(words, False, known)
            or ((dead.check(words) or agency.check(words)) if known.english else None)
        )
        if fault:
            raise fault
        kept.append(words)
    if not kept:
        raise Fault("empty", "Answer in a few plain words.")
    if length(" ".join(kept)) > longest(situation.style, situation.latitude):
        raise Fault("length", "Answer in a few plain words.")
    return " ".join(kept)
