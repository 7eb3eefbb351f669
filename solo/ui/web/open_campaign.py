"""One open campaign, shared by every tab that shows it. Its table is used by one thread."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from html import escape
from threading import Lock
from time import monotonic

from solo.campaign import Campaign
from solo.core import Event, Role, SoloError, Stopped
from solo.seats.gm import build_seat
from solo.seats.oracle import OracleSeat
from solo.seats.settings import GMSettings
from solo.table import Listener, Table, Work
from solo.ui.web.feed import Feed
from solo.ui.web.pages import render

PAGE = 60
"""How many events a page starts with, and how many more it fetches at a time."""
_SECONDS_UNTIL_IDLE = 10
_NOT_FOR_A_PAGE = ("quit", "moves", "edit", "help", "branches", "odds", "sheet")


class BusyError(SoloError):
    """The last move is still being answered."""


class OpenCampaign:
    """A table, and the regions of its page."""

    def __init__(self, campaign: Campaign, gm: GMSettings) -> None:
        self.wanted = monotonic()
        self.feed = Feed()
        self.table = Table(campaign, OracleSeat())
        self.table.listener = Listener(
            event=self._event, draft=self._draft, withdraw=self._withdraw, work=self._work
        )
        self._thread = ThreadPoolExecutor(1, "table")
        self._busy = Lock()
        self._gm = gm
        self._seated: GMSettings | None = None
        self._notices: list[Event] = []
        self._sentences: list[str] = []
        self._trouble = ""
        self.table.welcome(latest=False)
        self._publish(working=True)
        self.move(lambda _: None, keep_notices=True)

    def move(self, act: Callable[[Table], object], *, keep_notices: bool = False) -> Future[None]:
        """Do something at the table, then let the GM go on. The future ends with the act itself."""
        # The oracle answers in an instant, and that should refuse no move.
        if not self._busy.acquire(timeout=0.3):
            raise BusyError("The GM is still answering. Wait, or press Stop.")
        done: Future[None] = Future()
        self._thread.submit(self._play, act, done, keep_notices)
        return done

    def look(self) -> None:
        """Show what a terminal on the same campaign has played since."""
        self.wanted = monotonic()
        if not self._busy.locked():
            self._thread.submit(self._catch_up)

    def reseat(self, gm: GMSettings) -> None:
        """Have another GM take over from the next move."""
        self._gm = gm

    def arrive(self) -> None:
        """A page is being loaded: seat a GM that has been chosen since the last move."""
        if self._seated != self._gm and not self._busy.locked():
            self.feed.put(story=self.story(), notices="", ask="", seat=escape(self._gm.describe()))
            with suppress(BusyError):
                self.move(lambda _: None)

    @property
    def idle(self) -> bool:
        unwanted = monotonic() - self.wanted > _SECONDS_UNTIL_IDLE
        return unwanted and not self._busy.locked() and not self.feed.watchers

    def close(self) -> None:
        self.table.stop.set()
        self._thread.submit(self.table.close)
        self._thread.shutdown()

    def _play(self, act: Callable[[Table], object], done: Future[None], keep_notices: bool) -> None:
        notices, self._notices = self._notices, self._notices if keep_notices else []
        try:
            self.table.campaign.catch_up()
            act(self.table)
        except Exception as error:
            self._notices = notices
            self._rest()
            done.set_exception(error)
            return
        done.set_result(None)
        try:
            self._trouble = ""
            self._seat()
            self.table.advance()
        except Stopped:
            self._trouble = "Stopped."
        except SoloError as error:
            self._trouble = str(error)
        except Exception:
            logging.getLogger("solo").exception("The table failed.")
            self._trouble = "Something went wrong in solo. The terminal that runs it says what."
        self._rest()

    def _seat(self) -> None:
        if (gm := self._gm) != self._seated:
            self._work(Work("", "The GM is sitting down", prose=False))
            old = self.table.seats[Role.GM]
            self.table.seat_gm(build_seat(gm))
            self._seated = gm
            if close := getattr(old, "close", None):
                close()

    def _catch_up(self) -> None:
        if self.table.campaign.catch_up():
            self._notices, self._trouble = [], ""
            self._publish(working=False)

    def _rest(self) -> None:
        # A move made from here on waits its turn on this thread.
        self._busy.release()
        self._publish(working=False)

    def _publish(self, *, working: bool) -> None:
        table = self.table
        view = table.view()
        tools = [c for c in table.commands() if c.group != "Now" and c.name not in _NOT_FOR_A_PAGE]
        self._sentences = []
        self.feed.put(
            title=escape(view.title if view.title != table.campaign.rules.title else "A new story"),
            seat=escape(self._gm.describe()),
            story=self.story(),
            draft="",
            notices=render("parts/notices", notices=self._notices),
            ask=""
            if working
            else render(
                "parts/ask",
                question=table.question,
                position=table.campaign.position,
                trouble=self._trouble,
                named=table.sees_secrets or len(view.protagonists) > 1,
            ),
            sheet=render("parts/sheet", view=view),
            tools=render("parts/tools", tools=tools),
            branches=render("parts/branches", branches=table.campaign.past.branches()),
            work="",
        )

    def story(self, before: str = "") -> str:
        """A page of the story as HTML, oldest first."""
        events = self.table.campaign.past.page(before, PAGE + 1, secrets=self._gm.gm == "human")
        return render("parts/story", events=events[:PAGE][::-1], more=len(events) > PAGE)

    def _event(self, event: Event) -> None:
        if event.id:
            self._withdraw()
        else:
            self._notices.append(event)

    def _work(self, work: Work) -> None:
        self._sentences = []
        if work.id and isinstance(self.table.seats[Role.GM], OracleSeat):
            # It answers at once, and a page that flickered would only distract.
            return
        self.feed.put(
            story=self.story(),
            sheet=render("parts/sheet", view=self.table.view()),
            ask="",
            work=render("parts/work", label=work.label),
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
