"""The state of a table, and how it puts questions to seats and shows events."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from threading import Event as Flag
from typing import Any, Self

from pydantic import JsonValue

from solo.campaign import Campaign
from solo.campaign.amend import corrected
from solo.campaign.past import MEANT
from solo.core import (
    Ask,
    Event,
    Form,
    GMUnavailableError,
    Option,
    Panel,
    Reply,
    Role,
    Seat,
    Situation,
    SoloError,
    Source,
    StaleAnswerError,
    Stopped,
    View,
    WrongRoleError,
)
from solo.seats.oracle import OracleSeat
from solo.table.background import BackgroundWork
from solo.table.lines import in_words, write_line
from solo.table.listener import Listener, Observer, Work
from solo.table.question import Question, gm_notes, question_of

ORACLE_TRIES = 8
"""How often the oracle is asked again, to get a passage that it has not told before."""
FALLBACKS_BEFORE_NOTICE = 3
"""When the oracle has answered for a model this many times in a row, the player is told."""


@dataclass(frozen=True, slots=True)
class Aside:
    """An out-of-character remark or question that the GM has yet to answer."""

    words: str
    question: Question | None
    """What the player was being asked."""
    passage: str = ""
    """The id of the player's line, if it was already shown as part of the story."""


@dataclass(frozen=True, slots=True)
class Unclear:
    """A sentence that the player was asked to clarify. Her next line may do so."""

    position: str
    line: str
    likely: Sequence[Option]


class BaseTable:
    """A campaign, its seats and its listener: what commands and asides work with.

    Interfaces use the subclass `Table`, which adds typed lines and the loop of play.
    """

    def __init__(self, campaign: Campaign, gm: Seat | None, player: Seat | None = None) -> None:
        """Pass None for a seat to have a person play that role."""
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
        self.unclear: Unclear | None = None
        self.menu_line = ""
        """A sentence that opened a menu, and may also name one of that menu's options."""
        self.queued_deed = ""
        """An action typed in place of an answer, to be played at the next open turn."""
        self.after_aside = False
        """True while the GM's answer to an aside is the last thing that has been told."""
        self._question: Question | None = None
        self._asides: list[Aside] = []
        self._reading: tuple[str, Form] | None = None
        self._fallbacks = 0
        self._offered = ""
        self._background: BackgroundWork | None = None
        self._oracle_once = False

    @property
    def question(self) -> Question | None:
        """The question open to a person, or None while a seat must answer."""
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
        """Whether /as has supplied the answer to the open question, for `step` to use."""
        return self._reading is not None and self._reading[0] == self.campaign.position

    def view(self) -> View:
        """The title, the sheets and the cast, as the player knows them."""
        return self.campaign.view()

    def history(self, before: str = "", limit: int = 50) -> list[Event]:
        """Stored events, newest first. For the next page, pass the last one's id as `before`."""
        return self.campaign.past.page(before, limit, secrets=self.sees_secrets)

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
        if self._oracle_once and ask.role == Role.GM:
            seat, self._oracle_once = OracleSeat("The oracle stood in for the GM."), False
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

    def read_as(self, answer: Form) -> None:
        """Have the next `step` give this answer to the open `turn.read`, in place of the GM."""
        self._reading = self.campaign.position, answer

    def press_enter(self) -> None:
        """Take the suggestion that is on the screen, or else the default, or else suggest."""
        question = self.question
        if question and self.offered:
            self._answer(question.suggested, None, None, "oracle")
        elif question and question.default is not None:
            self.answer(question.default)
        else:
            self.suggest()

    def suggest(self) -> None:
        """Offer the oracle's answer to the open question. Enter then takes it."""
        if (question := self.question) is None:
            raise WrongRoleError("It is the GM's say now.")
        self._offered = question.position
        text = f"Suggestion: {in_words(question, question.suggested)}\nEnter takes it."
        self.tell(text, prefill=write_line(question, question.suggested))

    def forget(self) -> None:
        """Drop whatever the table and the GM's seat hold that may quote a removed passage."""
        self._finish_background()
        self._question, self._offered, self.unclear = None, "", None
        self.queued_deed = self.menu_line = ""
        self.after_aside = False
        if gm := self.seats[Role.GM]:
            gm.forget()

    def seat_gm(self, gm: Seat | None) -> None:
        """Put another seat, or a person, in the GM's place. The caller closes the old one."""
        self._finish_background()
        self.seats[Role.GM], self._fallbacks = gm, 0

    def oracle_once(self) -> None:
        """Have the oracle answer the GM's next question."""
        self._oracle_once = True

    def close(self) -> None:
        """Close the seats and the campaign. Every step was saved as it was made."""
        self._finish_background(timeout=5)
        self.campaign.close()
        for seat in filter(None, self.seats.values()):
            seat.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def tell(self, text: str, panels: Sequence[Panel] = (), **data: JsonValue) -> None:
        """Show a notice without storing it."""
        self.listener.event(Event(kind="notice", text=text, panels=tuple(panels), data=data))

    def show(self, events: Iterable[Event]) -> None:
        """Send stored events to the listener, without secret ones unless a person is the GM."""
        self.interrupt()
        for event in events:
            self.after_aside = False
            if self.sees_secrets or not event.secret:
                self.listener.event(event)
            # While the player is still asked what she meant, it is no aside yet.
            if isinstance(words := event.data.get("aside"), str) and self.campaign.ask.id != MEANT:
                line = str(event.data.get("line", ""))
                self._asides.append(Aside(words, self._question, line))
            if event.kind == "ending" and self.seats[Role.PLAYER] is None:
                self.tell("/prepared shows what the GM had prepared, secrets and all.")

    def interrupt(self) -> None:
        """Signal background work to stop, without waiting for it."""
        if self._background:
            self._background.stop.set()

    def consult(self, seat: Seat, ask: Ask[Any], situation: Situation) -> Reply:
        """Get a seat's reply, streaming its drafts to the listener. Raises Stopped on `stop`."""
        self._finish_background()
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
            for _ in range(ORACLE_TRIES):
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
        """Ask the GM a question from outside the rules, such as an aside. Nothing is stored.

        The oracle answers if a person is the GM, or if the model cannot be reached.
        """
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
        """Tell the player, once, if the oracle keeps having to answer for the model."""
        if isinstance(seat, OracleSeat) or self._fallbacks >= FALLBACKS_BEFORE_NOTICE:
            return
        self._fallbacks = self._fallbacks + 1 if reply.source == "oracle" and reply.remark else 0
        if self._fallbacks == FALLBACKS_BEFORE_NOTICE:
            cause = seat.last_refusal()
            why = f"Its last reply was refused because {cause}." if cause else ""
            self.tell(
                "The oracle has had to answer for the model three times running. "
                f"{why or reply.remark} /why shows the details. Another model may do better."
            )

    def _answer(self, values: object, position: str | None, role: Role | None, by: Source) -> None:
        question = self.question
        self._check_position(position)
        if question is None:
            raise WrongRoleError("It is the GM's say now.")
        self.show(self.campaign.answer(values, role=role or question.role, source=by))
        self._offered = ""

    def _check_position(self, position: str | None) -> None:
        if position is not None and position != self.campaign.position:
            raise StaleAnswerError("That was for an earlier question.")

    def _proceed(self) -> None:
        if events := self.campaign.proceed():
            self.show(events)

    def _finish_background(self, timeout: float | None = None) -> None:
        if self._background:
            self._background.finish(timeout)
            self._background = None
