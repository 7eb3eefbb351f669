"""One open campaign, shared by every tab that shows it. Its table is used by one thread."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from html import escape
from itertools import count
from threading import Event as Flag
from threading import Lock
from time import monotonic, time_ns

from solo.campaign import Campaign
from solo.campaign.campaign import ORACLE_INSTEAD_OF
from solo.core import Event, Role, SoloError, Stopped
from solo.llm.errors import SetupError, for_page
from solo.seats.gm import build_seat
from solo.seats.oracle import OracleSeat
from solo.seats.settings import GMSettings
from solo.table import Listener, Table, Work
from solo.ui.web import regions
from solo.ui.web.feed import Feed
from solo.ui.web.pages import render

_SECONDS_UNTIL_IDLE = 10
_UNEXPECTED = "Something went wrong in solo. The terminal that runs it says what."


class BusyError(SoloError):
    """The last move is still being answered."""


class StoppedError(SoloError):
    """The player stopped the GM."""


class OpenCampaign:
    """Runs a campaign's Table on its own thread, and publishes its page's regions to a Feed."""

    def __init__(self, campaign: Campaign, gm: GMSettings, notices: Sequence[str] = ()) -> None:
        self.wanted = monotonic()
        self.feed = Feed()
        self.closed = Flag()
        self.table = Table(campaign, OracleSeat())
        self.table.listener = Listener(
            event=self._event,
            draft=self._draft,
            withdraw=self._withdraw,
            work=self._work,
            rewind=self._revise,
        )
        self._thread = ThreadPoolExecutor(1, "table")
        self._busy = Lock()
        self._looking = Lock()
        self._chosen = gm
        self._seated: GMSettings | None = None
        self._notices = [Event(kind="notice", text=text) for text in notices]
        self._sentences: list[str] = []
        self._words = ""
        """What was typed for the move in progress, until the table has taken it."""
        self._held: SoloError | None = None
        """The error that stopped the GM, if any."""
        self.problem = ""
        """Why the campaign cannot be read."""
        self._revisions = count(time_ns())
        self._revision = next(self._revisions)
        """Changes whenever old passages may have, so that pages fetch them again."""
        try:
            self._oracle_instead = campaign.file.get(ORACLE_INSTEAD_OF) == gm.describe()
            self._edition = self.table.campaign.file.data_version()
            self.table.welcome(latest=False)
            self._publish(working=True)
        except BaseException:
            self.table.close()
            raise
        self.move(lambda _: None, keep_notices=True)

    def move(
        self, act: Callable[[Table], object], words: str = "", *, keep_notices: bool = False
    ) -> Future[None]:
        """Run `act` on the table's thread, then the GM's turn. The future ends when `act` does."""
        # The oracle answers in an instant, and that should refuse no move.
        if not self._busy.acquire(timeout=0.3):
            raise BusyError("The GM is still answering. Wait, or press Stop.")
        done: Future[None] = Future()
        try:
            self._thread.submit(self._play, act, done, words, keep_notices)
        except RuntimeError:
            self._busy.release()
            raise SoloError("This campaign has just been closed. Reload the page.") from None
        return done

    def look(self) -> None:
        """Check whether another program has changed the campaign's file, and show it if so."""
        self.wanted = monotonic()
        # One look at a time: on a locked file each takes seconds.
        if not self._busy.locked() and self._looking.acquire(blocking=False):
            with suppress(RuntimeError):
                self._thread.submit(self._catch_up)

    def reseat(self, gm: GMSettings) -> None:
        """Have another GM take over from the next move."""
        self._chosen, self._oracle_instead = gm, False

    def use_oracle(self, instead: bool) -> None:
        """Have the oracle take the chosen GM's place in this campaign, or give it back."""
        self._oracle_instead = instead

    def arrive(self) -> None:
        """On a page load, switch to any GM that was chosen since the last move."""
        if self._seated != self._gm and not self._busy.locked():
            self.feed.put(story=self.story(), notices="", ask="", seat=escape(self._gm.describe()))
            with suppress(BusyError):
                self.move(lambda _: None)

    def story(self, before: str = "") -> str:
        """A page of the story as HTML. It is safe to call from any thread."""
        return regions.story(self.table.campaign, before, secrets=self._gm.gm == "human")

    @property
    def idle(self) -> bool:
        unwanted = monotonic() - self.wanted > _SECONDS_UNTIL_IDLE
        return unwanted and not self._busy.locked() and not self.feed.watchers

    def close(self) -> None:
        self.closed.set()
        self.table.stop.set()
        self._thread.submit(self.table.close)
        self._thread.shutdown()

    @property
    def _gm(self) -> GMSettings:
        return GMSettings(gm="oracle") if self._oracle_instead else self._chosen

    def _play(
        self, act: Callable[[Table], object], done: Future[None], words: str, keep_notices: bool
    ) -> None:
        """Run one move. Even on an error, it resolves `done` and releases the busy lock."""
        notices, self._notices = self._notices, self._notices if keep_notices else []
        self._words = words
        try:
            if self.closed.is_set():
                raise Stopped
            self.table.campaign.catch_up()
            act(self.table)
        except Exception as error:
            self._notices, self._words = notices, ""
            self._busy.release()
            done.set_exception(_explained(error))
        else:
            self._words = ""
            done.set_result(None)
            self._let_the_gm_go_on()
            # A move made from here on waits its turn on this thread.
            self._busy.release()
        self._show()

    def _let_the_gm_go_on(self) -> None:
        self._held = None
        try:
            self._seat()
            if not self.closed.is_set():
                self.table.advance()
        except Exception as error:
            self._held = _explained(error)

    def _seat(self) -> None:
        given_up = self._chosen.describe() if self._oracle_instead else ""
        self.table.campaign.use_oracle_instead_of(given_up)
        if (gm := self._gm) != self._seated:
            self._work(Work("", "The GM is sitting down", prose=False))
            old = self.table.seats[Role.GM]
            self.table.seat_gm(build_seat(gm))
            self._seated = gm
            if old:
                old.close()

    def _catch_up(self) -> None:
        try:
            if self.closed.is_set():
                return
            if self.table.campaign.catch_up():
                self._notices, self._held = [], None
            elif self.table.campaign.file.data_version() == self._edition and not self.problem:
                return
            self._revise()
            self._show()
        except Exception as error:
            self._show_problem(error)
        finally:
            self._looking.release()

    def _show(self) -> None:
        if self.closed.is_set():
            return
        try:
            self._edition = self.table.campaign.file.data_version()
            if self.table.campaign.catch_up():
                self._revise()
            self._publish(working=False)
        except Exception as error:
            self._show_problem(error)

    def _show_problem(self, error: Exception) -> None:
        """Say why the campaign cannot be read. `look` goes on trying until it can."""
        if self.problem == _UNEXPECTED and not isinstance(error, SoloError):
            return
        self.problem = str(_explained(error))
        self.feed.put(problem=render("parts/problem", message=self.problem), work="", draft="")

    def _publish(self, *, working: bool) -> None:
        table = self.table
        shown = regions.at_rest(table, secrets=self._gm.gm == "human")
        shown["ask"] = "" if working else regions.ask(table, self._held)
        shown["notices"] = regions.notices(table, self._notices)
        shown["given-up"] = render("parts/given_up", gm=self._oracle_instead and self._chosen)
        self._sentences, self.problem = [], ""
        seat, revision = escape(self._gm.describe()), str(self._revision)
        self.feed.put(**shown, seat=seat, revision=revision, draft="", work="", problem="")

    def _revise(self) -> None:
        self._revision = next(self._revisions)

    def _event(self, event: Event) -> None:
        if "removes" in event.data or "amends" in event.data:
            self._revise()
        if event.id:
            self._withdraw()
        else:
            self._notices.append(event)

    def _work(self, work: Work) -> None:
        self._sentences = []
        if work.id and isinstance(self.table.seats[Role.GM], OracleSeat):
            # It answers at once, and a page that flickered would only distract.
            return
        words = self._words or regions.untold_words(self.table.campaign)
        self.feed.put(
            **regions.sheets(self.table.view()),
            story=self.story(),
            ask="",
            work=render("parts/work", label=work.label, words=words),
            draft="",
            notices="",
        )

    def _draft(self, sentence: str) -> None:
        self._sentences.append(sentence.strip())
        self.feed.put(draft=render("parts/draft", text=" ".join(self._sentences)))

    def _withdraw(self) -> None:
        if self._sentences:
            self._sentences = []
            self.feed.put(draft="", story=self.story())


def _explained(error: Exception) -> SoloError:
    """Convert an exception to a SoloError for the page, and log it if it was unexpected."""
    if isinstance(error, SetupError):
        return SoloError(for_page(error))
    if isinstance(error, SoloError):
        return error
    if isinstance(error, Stopped):
        return StoppedError("Stopped.")
    logging.getLogger("solo").error("The table failed.", exc_info=error)
    return SoloError(_UNEXPECTED)
