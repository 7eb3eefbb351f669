"""The table: a campaign, who sits in which seat, and what a person may do there."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Event as Flag
from typing import Any, Self

from pydantic import JsonValue

from solo.campaign import Campaign
from solo.campaign.amend import corrected
from solo.campaign.past import MEANT, is_reading
from solo.core import (
    Ask,
    Event,
    Form,
    GMUnavailableError,
    MalformedAnswerError,
    Option,
    Panel,
    Reply,
    Role,
    SaveError,
    Seat,
    Situation,
    SoloError,
    Source,
    StaleAnswerError,
    Stopped,
    View,
    WrongRoleError,
)
from solo.core.forms import LONGEST_TEXT
from solo.core.text import printable
from solo.imports import Imported
from solo.seats.oracle import OracleSeat
from solo.table import asides, commands, sentences
from solo.table.background import BackgroundWork
from solo.table.commands import Command, imported, reading, story
from solo.table.lines import in_words, read_command, read_line, write_line
from solo.table.listener import Listener, Observer, Work
from solo.table.question import Question, gm_notes, question_of

FALLBACKS_NOTICED = 3
"""When the oracle has answered for a model this many times running, the player is told why."""


class Table:
    """An interface sets `listener`, then loops: `advance()`, show the question, `say(line)`.

    A refusal is a SoloError: show it and go round again, for nothing has changed. Use a table from
    one thread at a time; only `stop.set()` and `history()` are safe from another.
    """

    def __init__(self, campaign: Campaign, gm: Seat | None, player: Seat | None = None) -> None:
        """A role without a seat is a person's."""
        self.campaign = campaign
        self.seats = {Role.GM: gm, Role.PLAYER: player}
        self.listener = Listener()
        self.observer = Observer()
        self.stop = Flag()
        """Set it to stop the reply being written. The call in progress raises Stopped."""
        self.over = False
        """True after /quit."""
        self.works_ahead = True
        """Set it False to keep the GM's seat from working while a person is to answer."""
        self.reads_files = False
        """Set it True where the person may name a file of this machine, as with /with."""
        self.watchers: list[Callable[[str, str], None]] = []
        """Told the name and words of each of the table's own commands, once it has worked."""
        self.unclear: sentences.Unclear | None = None
        self.follow_up = ""
        """A sentence that asked for a menu, and may also have named one of its options."""
        self.held = ""
        """A deed typed at another question, which waits for her turn."""
        self.after_aside = False
        """True while the GM's answer to an aside is the last thing that has been told."""
        self._question: Question | None = None
        self._asides: list[asides.Aside] = []
        self._reading: tuple[str, Form] | None = None
        self._fallbacks = 0
        self._offered = ""
        self._ahead: BackgroundWork | None = None
        self._stand_in = False

    @property
    def question(self) -> Question | None:
        """The question open to a person; None while it is a seat's say."""
        self._proceed()
        ask, position = self.campaign.ask, self.campaign.position
        if self.seats[ask.role] is not None:
            return None
        if self._question is None or self._question.position != position:
            notes = gm_notes(ask) if ask.role == Role.GM else []
            self._question = question_of(ask, position, self.campaign.luck(), notes)
        return self._question

    @property
    def sees_secrets(self) -> bool:
        """True with a person in the GM's seat."""
        return self.seats[Role.GM] is None

    @property
    def offered(self) -> bool:
        """Whether a suggestion is on the screen, which Enter would take."""
        return self._offered == self.campaign.position

    @property
    def has_reading(self) -> bool:
        """Whether /as has given the answer to the open question, which `step` will take."""
        return self._reading is not None and self._reading[0] == self.campaign.position

    def readings(self) -> list[Option]:
        """The other kinds that the last line could be read as, with `/as VALUE`; often none."""
        self._proceed()
        return reading.others(self)

    def view(self) -> View:
        """The title, the sheets and the cast, as the player knows them."""
        return self.campaign.view()

    def history(self, before: str = "", limit: int = 50) -> list[Event]:
        """Stored events, newest first. For the next page, pass the last one's id as `before`."""
        return self.campaign.past.page(before, limit, secrets=self.sees_secrets)

    def commands(self) -> list[Command]:
        """The slash commands that work now: the open question's, then the table's."""
        return commands.available(self)

    def welcome(self, *, latest: bool = True) -> None:
        """On opening, tell the story so far and what resuming offers. A new campaign has neither.

        Pass `latest=False` if the last passages are already on the screen from `history`.
        """
        story.welcome(self, latest)

    def advance(self) -> Question:
        """Let the seats answer until a person must, and give that question.

        After GMUnavailableError, Stopped or KeyboardInterrupt the GM's question is still open:
        advance again, call `oracle_once` or `seat_gm` first, or `say` a command such as /undo.
        """
        self.stop.clear()
        if self.campaign.catch_up():
            self.listener.rewind()
            self.tell("This campaign was played on in another window. Here is where it stands.")
        while self.answer_aside() or self.step() or sentences.take_held(self):
            pass
        question = self.question
        assert question is not None
        self._teach(question.topic)
        gm = self.seats[Role.GM]
        resting = self._ahead is None or self._ahead.stop.is_set()
        if gm and self.works_ahead and gm.works_ahead and resting:
            self._free_seat()
            self._ahead = BackgroundWork(self.campaign, gm)
        return question

    def step(self) -> bool:
        """Have a seat answer the open question. False, with nothing done, if it is a person's."""
        self._proceed()
        ask, campaign = self.campaign.ask, self.campaign
        if self._reading and self.has_reading:
            (_, answer), self._reading = self._reading, None
            self.show(campaign.answer(answer, role=ask.role, decided=False))
            return True
        if (seat := self.seats[ask.role]) is None:
            return False
        if self._stand_in and ask.role == Role.GM:
            seat, self._stand_in = OracleSeat("The oracle stood in for the GM."), False
        narrates = ask.role == Role.GM and ask.form.story_field is not None and not ask.prep
        steer = campaign.file.get("steer", "") if narrates else ""
        reply = self.consult(seat, ask, campaign.situation(steer=steer))
        try:
            events = campaign.answer(
                reply.answer, role=ask.role, source=reply.source, remark=reply.remark, decided=False
            )
        except SoloError:
            self.listener.withdraw()
            raise
        self.show(events)
        if steer:
            campaign.file.put("steer", "")
        return True

    def answer(self, values: object, position: str | None = None, role: Role | None = None) -> None:
        """Give a person's answer, as a dict that fits the question's schema. Then `advance`."""
        self._answer(values, position, role, "human")

    def say(self, line: str, position: str | None = None) -> None:
        """Take a line as typed: an answer, a slash command, or nothing for Enter. Then `advance`.

        An option is picked by its key, value or label, and words may follow. At a free turn a
        sentence stays a sentence, even "3 trolls come", and `3: words` picks an option. At any
        other question a sentence is read against the options.
        """
        if len(line) > LONGEST_TEXT:
            raise MalformedAnswerError(f"That is over the limit of {LONGEST_TEXT:,} characters.")
        line = printable(line).strip()
        question = self.question
        self._check_fresh(position)
        with self.observer.typing(line):
            self._say(question, line)

    def _say(self, question: Question | None, line: str) -> None:
        if command := commands.split(line) or commands.bare(line, question):
            values = read_command(question, *command) if question else None
            if values is None or (command[0] == "as" and reading.is_meant(self, command[1])):
                commands.run(self, *command)
            else:
                self.answer(values)
        elif question is None:
            if line:
                raise WrongRoleError("It is the GM's say now. Press Enter to let the GM go on.")
        elif line:
            if self.offered and line == write_line(question, question.suggested).strip():
                self._answer(question.suggested, None, None, "oracle")
            elif question.role == Role.PLAYER:
                self._take_line(question, line)
            else:
                self.answer(read_line(question, line))
        elif self.offered:
            self._answer(question.suggested, None, None, "oracle")
        elif question.default is not None:
            self.answer(question.default)
        else:
            self.suggest()

    def take_aside(self, words: str) -> None:
        """Have the GM answer something said outside the story. Nothing in the game changes."""
        question = self.question
        if question and question.typed == "say":
            with suppress(SaveError):
                self.campaign.set_aside({"choice": question.typed, "text": words})
        asides.answer(self, asides.Aside(words, question))

    def read_as(self, answer: Form) -> None:
        """Have the next `step` answer the open `turn.read` so, in place of the GM."""
        self._reading = self.campaign.position, answer

    def suggest(self) -> None:
        """Offer the oracle's answer to the open question. Enter then takes it."""
        if (question := self.question) is None:
            raise WrongRoleError("It is the GM's say now.")
        self._offered = question.position
        text = f"Suggestion: {in_words(question, question.suggested)}\nEnter takes it."
        self.tell(text, prefill=write_line(question, question.suggested))

    def retell(self, wish: str = "", passage: str = "") -> None:
        """Have the GM tell a passage again: the one with some id, or else the GM's last."""
        story.retell(self, wish, passage)

    def edit(self, text: str, passage: str = "") -> None:
        """Put one's own words in place of a passage: the one with some id, or else the last."""
        story.edit(self, text, passage)

    def remove(self, passage: str = "") -> None:
        """Take a passage out of the story and the memory, as /x does the last."""
        story.remove(self, "", passage)

    def forget(self) -> None:
        """Drop whatever the table and the GM's seat hold that may quote a removed passage."""
        self._free_seat()
        self._question, self._offered, self.unclear = None, "", None
        self.held = self.follow_up = ""
        self.after_aside = False
        if gm := self.seats[Role.GM]:
            gm.forget()

    def bring(self, file: Imported) -> None:
        """Keep a card, a lorebook or tables in the campaign, as /with does."""
        imported.bring(self, file)

    def seat_gm(self, gm: Seat | None) -> None:
        """Put another seat, or a person, in the GM's place. The caller closes the old one."""
        self._free_seat()
        self.seats[Role.GM], self._fallbacks = gm, 0

    def oracle_once(self) -> None:
        """Have the oracle answer the GM's next question."""
        self._stand_in = True

    def close(self) -> None:
        """Close the seats and the campaign. Every step was saved as it was made."""
        self._free_seat(patience=5)
        self.campaign.close()
        for seat in filter(None, self.seats.values()):
            seat.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def tell(self, text: str, panels: Sequence[Panel] = (), **data: JsonValue) -> None:
        """Show a passing notice, which is not stored."""
        self.listener.event(Event(kind="notice", text=text, panels=tuple(panels), data=data))

    def show(self, events: Iterable[Event]) -> None:
        """Show those of some stored events that the people at the table may see."""
        self.interrupt()
        for event in events:
            self.after_aside = False
            if self.sees_secrets or not event.secret:
                self.listener.event(event)
            # While the player is still asked what she meant, it is no aside yet.
            if isinstance(words := event.data.get("aside"), str) and self.campaign.ask.id != MEANT:
                line = str(event.data.get("line", ""))
                self._asides.append(asides.Aside(words, self._question, line))
            if event.kind == "ending" and self.seats[Role.PLAYER] is None:
                self.tell("/prepared shows what the GM had prepared, secrets and all.")

    def interrupt(self) -> None:
        """Tell background work that what it was for has passed."""
        if self._ahead:
            self._ahead.stop.set()

    def consult(self, seat: Seat, ask: Ask[Any], situation: Situation) -> Reply:
        """Put a question to a seat, with its drafts shown and the stop flag heeded."""
        self._free_seat()
        self.observer.asking()
        prose = ask.form.story_field is not None and not ask.prep
        doing = "preparing the adventure" if ask.prep else "narrating" if prose else "thinking"
        who = "GM" if ask.role == Role.GM else "player"
        work = Work(ask.id, f"The {who} is {ask.doing or doing}", prose)
        self.listener.work(work)

        def withdraw() -> None:
            self.listener.withdraw()
            self.listener.work(work)

        draft = self.listener.draft if prose else situation.draft
        corrections = self.campaign.past.corrections()
        situation = replace(situation, draft=draft, withdraw=withdraw, stop=self.stop)
        try:
            for _ in range(story.ORACLE_TRIES):
                if self.stop.is_set():
                    break
                reply = seat.answer(corrected(ask, corrections, situation.view), situation)
                # After an undo the oracle would tell the very passage that /x took out.
                removed = corrections.get(ask.passage(reply.answer)) == ""
                if not (removed and isinstance(seat, OracleSeat)):
                    break
            if self.stop.is_set():
                raise Stopped
        except BaseException:
            self.stop.clear()
            self.listener.withdraw()
            raise
        self._count_fallback(seat, reply)
        return reply

    def consult_gm(self, ask: Ask[Any]) -> Reply:
        """Put one of the table's own questions to the GM's seat, or failing that to the oracle."""
        situation, gm = self.campaign.situation(), self.seats[Role.GM]
        self.stop.clear()
        try:
            reply = self.consult(gm or OracleSeat(), ask, situation)
        except GMUnavailableError:
            stand_in = OracleSeat("The GM cannot be reached, so the oracle answered.")
            self.observer.asking()
            reply = stand_in.answer(ask, situation)
        self.observer.consulted(ask, reply)
        return reply

    def _count_fallback(self, seat: Seat, reply: Reply) -> None:
        if isinstance(seat, OracleSeat) or self._fallbacks >= FALLBACKS_NOTICED:
            return
        self._fallbacks = self._fallbacks + 1 if reply.source == "oracle" and reply.remark else 0
        if self._fallbacks == FALLBACKS_NOTICED:
            cause = seat.last_refusal()
            why = f"Its last reply was refused because {cause}." if cause else ""
            self.tell(
                "The oracle has had to answer for the model three times running. "
                f"{why or reply.remark} /why shows the details. Another model may do better."
            )

    def _take_line(self, question: Question, line: str) -> None:
        """Take what the player typed, apart from anything in it that is marked as an aside."""
        deed, aside = asides.split(line)
        if not deed:
            if question.free_text:
                self.tell("asking the GM", reading={"kind": "aside", "to": None})
            self.take_aside(aside)
            return
        if question.free_text:
            self.answer(read_line(question, deed))
        else:
            sentences.take(self, question, deed)
        if aside:
            self._asides.append(asides.Aside(aside, question))

    def answer_aside(self) -> bool:
        """Answer an aside that is waiting, once the line that held it has been read."""
        self._proceed()
        if not self._asides or is_reading(self.campaign.ask.id):
            return False
        aside = self._asides.pop(0)
        asides.answer(self, aside)
        return True

    def _answer(self, values: object, position: str | None, role: Role | None, by: Source) -> None:
        question = self.question
        self._check_fresh(position)
        if question is None:
            raise WrongRoleError("It is the GM's say now.")
        self.show(self.campaign.answer(values, role=role or question.role, source=by))
        self._offered = ""

    def _check_fresh(self, position: str | None) -> None:
        if position is not None and position != self.campaign.position:
            raise StaleAnswerError("That was for an earlier question.")

    def _proceed(self) -> None:
        if events := self.campaign.proceed():
            self.show(events)

    def _free_seat(self, patience: float | None = None) -> None:
        if self._ahead:
            self._ahead.finish(patience)
            self._ahead = None

    def _teach(self, topic: str) -> None:
        taught = self.campaign.file.get("taught", []) if topic else [topic]
        if topic in taught or not (known := self.campaign.rules.topics.get(topic)):
            return
        if known.lesson:
            self.tell(known.lesson, lesson=topic)
        # A campaign that cannot be written can still be read, and says so at the next move.
        with suppress(SaveError):
            self.campaign.file.put("taught", [*taught, topic])
