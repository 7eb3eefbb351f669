"""The server's state: the games, the open campaigns, the GM's settings and background jobs.

A request never names a path. It names a key, which is looked up among files that we listed.
"""

import logging
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from threading import Event as Flag
from threading import Lock, Thread
from time import monotonic
from typing import Annotated, Protocol

from fastapi import Depends, HTTPException, Request
from pydantic import BaseModel

from solo.campaign import Campaign
from solo.core import AnyRules, SoloError, Stopped, Wishes
from solo.llm.errors import for_page
from solo.seats.audition import Diagnostic
from solo.seats.settings import GMSettings
from solo.ui.web.feed import Feed
from solo.ui.web.open_campaign import OpenCampaign
from solo.ui.web.pages import render


class Saved(Protocol):
    """A campaign in the library."""

    @property
    def path(self) -> Path: ...
    @property
    def played(self) -> datetime: ...


class Library(Protocol):
    """The saved campaigns, as the command line keeps them."""

    def known(self) -> Sequence[Path]: ...
    def saved(self) -> Sequence[Saved]: ...
    def deleted(self) -> Sequence[Saved]: ...
    def deleted_files(self) -> Sequence[Path]: ...
    def deleted_folder(self) -> Path: ...
    def rename(self, path: Path, name: str) -> str: ...
    def duplicate(self, path: Path) -> Path: ...
    def delete(self, path: Path) -> Path: ...
    def restore(self, path: Path) -> Path: ...


@dataclass(frozen=True, slots=True)
class Backend:
    """The games and campaign files, supplied by the command line, which `ui` may not import."""

    games: Mapping[str, AnyRules]
    library: Library
    open: Callable[[Path], Campaign]
    start: Callable[[str, Path | None, int | None, Sequence[Path], Wishes], Campaign]
    """Start a campaign, on a scenario or on one that the GM invents."""


def key_of(path: Path) -> str:
    return sha256(bytes(path.resolve())).hexdigest()[:16]


def by_key(key: str, paths: Iterable[Path]) -> Path:
    for path in paths:
        if key_of(path) == key:
            return path
    raise HTTPException(404, "That is not here any more.")


@dataclass(slots=True)
class Job:
    """A background task with a progress page: testing a GM, a download, or prep."""

    title: str
    feed: Feed = field(default_factory=Feed)
    stop: Flag = field(default_factory=Flag)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    links: dict[str, str] = field(default_factory=dict)
    """Links to show when the job is done, by label."""
    leads_to: str = ""
    """The page to redirect to when the job succeeds."""
    again: Callable[[], str] | None = None
    """Starts the same work as a new job, and gives the address of its page."""
    typed: str = ""
    """The text that the user submitted, shown so that a failure does not lose it."""

    def report(self, doing: str = "", share: float | None = None) -> None:
        """Publish the results so far and the current step. An empty `doing` means it is done."""
        if doing and self.stop.is_set():
            raise Stopped
        self.feed.put(job=render("parts/job", job=self, doing=doing, share=share))


class Server:
    """One server's state."""

    def __init__(self, backend: Backend, settings: GMSettings | None) -> None:
        self.backend = backend
        self.settings = settings
        self.failed_gm: GMSettings | None = None
        self.closing = Flag()
        self.jobs: dict[str, Job] = {}
        self.first_notices: dict[str, list[str]] = {}
        """Notices to show on next opening a campaign or a scenario, by its key."""
        self.unfinished_prep: dict[str, str] = {}
        """The fields of the last prep that was begun, until it has been built."""
        self.earlier_versions: dict[str, list[BaseModel]] = {}
        """What each scenario was before each change made here, oldest first."""
        self._opened: dict[str, OpenCampaign] = {}
        self._lock = Lock()

    @property
    def gm(self) -> GMSettings:
        return self.settings or GMSettings(gm="oracle")

    def choose(self, settings: GMSettings) -> None:
        self.settings = settings
        for opened in list(self._opened.values()):
            opened.reseat(settings)

    def path(self, key: str) -> Path:
        return by_key(key, self.backend.library.known())

    def campaign(self, key: str, *, retry: bool = False) -> OpenCampaign:
        """Get or open the campaign with this key. Opening one closes those that are idle.

        With `retry`, one whose file could not be read is opened anew.
        """
        with self._lock:
            if retry and key in self._opened and self._opened[key].problem:
                self._opened.pop(key).close()
            if key not in self._opened:
                campaign = self.backend.open(self.path(key))
                for other in [k for k, each in self._opened.items() if each.idle]:
                    self._opened.pop(other).close()
                notices = self.first_notices.pop(key, ())
                self._opened[key] = OpenCampaign(campaign, self.gm, notices)
            self._opened[key].wanted = monotonic()
            return self._opened[key]

    def delete(self, key: str) -> Path:
        """Close a campaign if it is open, and move it among the deleted ones."""
        with self._lock:
            path = self.path(key)
            if key in self._opened:
                self._opened.pop(key).close()
            return self.backend.library.delete(path)

    def run(
        self, title: str, work: Callable[[Job], None], *, repeatable: bool = False, typed: str = ""
    ) -> str:
        """Start a job, and give the address of its page."""
        key, job = secrets.token_hex(8), Job(title, typed=typed)
        if repeatable:
            job.again = lambda: self.run(title, work, repeatable=True, typed=typed)
        self.jobs[key] = job
        job.report("Starting")

        def carry_out() -> None:
            try:
                work(job)
            except Stopped:
                job.diagnostics.append(Diagnostic(False, "Stopped."))
            except SoloError as error:
                job.diagnostics.append(Diagnostic(False, for_page(error)))
            except Exception:
                logging.getLogger("solo").exception("%s failed.", title)
                job.diagnostics.append(Diagnostic(False, "It failed. solo's terminal says why."))
            job.report()

        Thread(target=carry_out, daemon=True).start()
        return f"/errands/{key}"

    def close(self) -> None:
        self.closing.set()
        for job in self.jobs.values():
            job.stop.set()
        with self._lock:
            while self._opened:
                self._opened.popitem()[1].close()


def _server(request: Request) -> Server:
    server: Server = request.app.state.server
    return server


TheServer = Annotated[Server, Depends(_server)]
