"""Following a recording, for as long as the author's steps are those that it was made with."""

from collections.abc import Callable

from solo.workshop.playthrough.file import Entry, as_step
from solo.workshop.playthrough.schema import Recording
from solo.workshop.playthrough.script import Script


class Playback:
    """A position in a recording. `script` holds the unplayed part of the current segment."""

    def __init__(self, recording: Recording | None, unused: Callable[[Entry], None]) -> None:
        """`unused` is told of each recorded answer or roll that the rules do not ask for."""
        self.script = Script((), unused)
        self.following = recording is not None
        self._segments = list(recording.stretches) if recording else []
        if self._segments:
            self._open(0)

    @property
    def has_later_steps(self) -> bool:
        return bool(self._segments)

    def follow(self, entry: Entry) -> bool:
        """Move to the segment for an author's step. Return False if the recording diverges here."""
        if not self.following:
            return True
        after = self._segments[0].after if self._segments else None
        self.following = after is not None and as_step(after) == entry.step
        if self.following:
            self.script.take(None)
            self._open(entry.line)
        else:
            self.script.drop()
            self._segments.clear()
        return self.following

    def skip(self, entry: Entry) -> None:
        """Go on past an author's step that could not be played this time."""
        after = self._segments[0].after if self._segments else None
        if after is not None and as_step(after) == entry.step:
            self.follow(entry)

    def _open(self, line: int) -> None:
        came = self._segments.pop(0).came
        self.script.extend([Entry(step, line, recorded=True) for step in came])
