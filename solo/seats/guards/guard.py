"""Running every guard over a model's reply before it enters the story."""

from copy import copy
from typing import Any

from solo.core import Ask, Latitude, Situation, Style
from solo.core.text import sentence as finished
from solo.seats.guards import leaks, mechanics, safety, voice
from solo.seats.guards.agency import Agency
from solo.seats.guards.context import PassageContext
from solo.seats.guards.fault import Fault, LogEntry
from solo.seats.guards.judge import Question
from solo.seats.guards.judges import Judges
from solo.seats.guards.meaning import Check, Meaning
from solo.seats.guards.repeats import Repeats
from solo.seats.guards.secrets import Secrets
from solo.seats.guards.sentences import Sentence, Splitter, length, shorten, speech, split
from solo.seats.guards.wording import WordingJudge

_REFRAIN = 8
"""A repeat of fewer words than this, such as "Ulf nods", is allowed if something new follows."""
_REPEATED = "Do not repeat what has been told. Tell something new that happens next."


def longest(style: Style, latitude: Latitude = "tight") -> int:
    """The number of words at which a passage is ended."""
    words = {"medium": 160, "long": 280}.get(style.length, 90)
    return words * 5 // 2 if latitude == "free" else words


class Guard:
    """Checks one attempt at a passage: `feed` it the reply as it comes, then call `finish`.

    Each sentence that passes the checks of form goes to `situation.draft`, until one must wait for
    the `judges`, who are asked at the end. A fault ends the passage after what has been
    shown. If nothing has, or the fault is in what has, it raises Fault.
    """

    def __init__(
        self,
        ask: Ask[Any],
        situation: Situation,
        judges: Judges | None = None,
        instructions: str = "",
    ) -> None:
        self.log: list[LogEntry] = []
        self._context = context = PassageContext(ask, situation)
        self._draft = situation.draft
        self._judges = judges or Judges()
        self._story = leaks.StoryPart()
        self._splitter = Splitter()
        self._echoes = voice.Echoes(instructions, context)
        self._agency = Agency(context) if context.english else None
        self._repeats = Repeats(context)
        self._secrets = Secrets(context)
        self._meaning = Meaning(context, self._secrets)
        self._held = self._meaning.holds_all
        self._shown = 0
        self._speech_seen = self._speech_shown = ""
        self._kept: list[Sentence] = []
        self._waiting: list[Sentence] = []
        """Short repeats, lead-ins and echoes of the player, kept if a good sentence follows."""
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
        if not (self._over or self._held or self._waiting):
            self._show_speech()
        return not self._over

    def finish(self, cut: bool = False) -> str:
        """Run the last checks and return the passage. `cut` says the reply ran out of tokens."""
        if not self._over:
            self._take("", last=True)
        if not self._over:
            self._drain(cut)
        if not self._kept:
            self._stop(Fault("repeat", _REPEATED) if self._waiting else self._objection, "")
        if self._ended_by and (self._is_bare_goal() or self._is_bare_lead_in()):
            raise self._advised(self._ended_by)
        self._check_meaning()
        for each in self._kept[self._shown :]:
            self._show(each.text)
        return self._passage()

    def _show_speech(self) -> None:
        """Show the start of a long speech early. It is checked again, and kept, only when whole."""
        seen, self._speech_seen = self._speech_seen, self._splitter.speech_so_far()
        if self._speech_seen in ("", seen):
            return
        text = voice.tidy(Sentence(self._speech_seen), self._context)
        if text.startswith(self._speech_shown) and not (
            self._fault_in(text, True, trial=True)
            or leaks.is_code(text)
            or leaks.loops(text)
            or length(text) > self._room
            or self._repeats.holds(text)
            or self._meaning.holds(text)
        ):
            self._show(text)
            self._speech_shown = text

    def _show(self, text: str) -> None:
        shown, self._speech_shown = self._speech_shown, ""
        if news := text.removeprefix(shown).strip():
            self._draft(news)

    def _take(self, chunk: str, last: bool = False) -> None:
        for sentence in self._splitter.feed(self._story.feed(chunk, last)):
            self._read(sentence)
        if self._story.ended and not self._over:
            self._drain(cut=False)
            self.log.append(LogEntry("template", "ended", ""))

    def _is_bare_goal(self) -> bool:
        """Whether the passage only restates a won Goal: too little to keep after a fault."""
        terms, goal = self._context.terms, self._context.bounds.achieved
        return bool(goal) and {*terms(self._passage())} <= {*terms(goal)}

    def _is_bare_lead_in(self) -> bool:
        """Whether one sentence is all that is left of an answer, and nobody speaks in it."""
        alone = len(self._kept) == 1 and not speech(self._passage())
        return alone and bool(self._context.bounds.speaker)

    def _check_meaning(self) -> None:
        checks = self._meaning.checks([each.text for each in self._kept])
        if not (failed := next(filter(self._fails, checks), None)):
            return
        ends = 0 < self._shown <= failed.start
        kind, words = failed.fault.kind, failed.question.passage
        self.log.append(LogEntry(kind, "ended" if ends else "refused", words))
        if not ends:
            raise self._advised(failed.fault)
        del self._kept[self._shown :]
        self._check_meaning()

    def _fails(self, check: Check) -> bool:
        answer = self._judges.decide(check.question, self._context)
        if answer not in check.wrong and check.question.worth_a_call:
            self.log.append(
                LogEntry(check.fault.kind, "unsure" if answer is None else "confirmed", "")
            )
        return answer in check.wrong

    def _passage(self) -> str:
        return "".join(each.gap + each.text for each in self._kept).strip()

    def _drain(self, cut: bool) -> None:
        sentences, unfinished = self._splitter.finish(cut)
        for sentence in sentences:
            self._read(sentence)
        if unfinished and not self._over:
            if cut or self._kept or unfinished.text[-1] in ",:;":
                self.log.append(LogEntry("empty", "dropped", unfinished.text))
            else:
                self._read(unfinished, add_stop=True)
        self._over = True

    def _read(self, raw: Sentence, add_stop: bool = False) -> None:
        if self._over:
            return
        if (raw.starts_line or self._kept) and leaks.is_code(raw.text):
            self._stop(Fault("template", self._objection.advice), raw.text)
            return
        text = voice.tidy(raw, self._context)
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
        elif fault := voice.stock(text, self._context):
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
        context = self._context
        hers = {*context.terms(context.line)}
        return (
            not (context.bounds.may_act or self._kept) and hers == {*context.terms(text)} != set()
        )

    def _is_fact(self, text: str) -> bool:
        return any(text in fact for fact in self._context.facts if fact not in self._context.told)

    def _fault_in(self, text: str, starts_line: bool, trial: bool = False) -> Fault | None:
        """Check the next sentence. A `trial` leaves no trace in the guards that remember it."""
        context, secrets, agency = self._context, self._secrets, self._agency
        if trial:
            secrets, agency = copy(secrets), copy(agency)
        return (
            safety.check(text, self._kept[-1].text if self._kept else "", context)
            or secrets.check(text)
            or mechanics.check(text, context)
            or voice.check(text, starts_line, context)
            or self._echoes.check(text)
            or (agency.check(text) if agency else None)
        )

    def _keep(self, sentence: Sentence) -> None:
        self._kept.append(sentence)
        self._repeats.add(sentence.text)
        self._room -= length(sentence.text)
        self._held = self._held or self._meaning.holds(sentence.text)
        if not self._held:
            self._shown += 1
            self._show(sentence.text)

    def _drop(self, fault: Fault, text: str) -> None:
        self.log.append(LogEntry(fault.kind, "dropped", text))
        self._objection = fault

    def _stop(self, fault: Fault, text: str) -> None:
        self._over, self._ended_by = True, fault
        self.log.append(LogEntry(fault.kind, "ended" if self._kept else "refused", text))
        if not self._kept:
            raise self._advised(fault)

    def _advised(self, fault: Fault) -> Fault:
        return Fault(fault.kind, f"{fault.advice} {self._meaning.opening}".strip())


def check_words(text: str, ask: Ask[Any], situation: Situation, *, in_story: bool = True) -> str:
    """Tidy a few words from a decision that the player will see, or raise Fault.

    They may be a Goal or an intention, so they are not held to any outcome. What is said outside
    the story may speak of her and of the rules, but keeps her lines and the secrets.
    """
    if not text.strip():
        return ""
    context = PassageContext(ask, situation)
    agency, secrets = Agency(context), Secrets(context)
    kept: list[str] = []
    for each in split(text):
        if not (words := voice.tidy(Sentence(each), context)):
            continue
        fault = safety.check(words, "".join(kept[-1:]), context) or secrets.check(words)
        if in_story and not fault:
            fault = (
                mechanics.check(words, context)
                or voice.check(words, False, context)
                or (
                    (_raises_dead(words, context) or agency.check(words))
                    if context.english
                    else None
                )
            )
        if fault:
            raise fault
        kept.append(words)
    if not kept:
        raise Fault("empty", "Answer in a few plain words.")
    if length(" ".join(kept)) > longest(situation.style, situation.latitude):
        raise Fault("length", "Answer in a few plain words.")
    return " ".join(kept)


def _raises_dead(words: str, context: PassageContext) -> Fault | None:
    for name in context.dead:
        if WordingJudge(context).decide(Question("acts", name, words)):
            return Fault("dead", f"{name} is dead, and can neither act nor speak.")
    return None
