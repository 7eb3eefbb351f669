"""The table as interfaces use it: the loop of play, and where each typed line goes."""

from contextlib import suppress

from solo.campaign.past import is_reading
from solo.core import (
    MalformedAnswerError,
    Option,
    Role,
    SaveError,
    WrongRoleError,
)
from solo.core.forms import LONGEST_TEXT
from solo.core.text import printable
from solo.imports import Imported
from solo.table import asides, commands, sentences
from solo.table.background import BackgroundWork
from solo.table.base import Aside, BaseTable
from solo.table.commands import Command, imported, reading, story
from solo.table.lines import read_command, read_line, write_line
from solo.table.question import Question


class Table(BaseTable):
    """An interface sets `listener`, then loops: `advance()`, show the question, `say(line)`.

    A refusal is a SoloError: show it and go round again, for nothing has changed. Use a table from
    one thread at a time; only `stop.set()` and `history()` are safe from another.
    """

    def advance(self) -> Question:
        """Let the seats answer until a person must, and give that question.

        After GMUnavailableError, Stopped or KeyboardInterrupt the GM's question is still open:
        advance again, call `oracle_once` or `seat_gm` first, or `say` a command such as /undo.
        """
        self.stop.clear()
        if self.campaign.catch_up():
            self.listener.rewind()
            self.tell("This campaign was played on in another window. Here is where it stands.")
        while self.answer_aside() or self.step() or sentences.play_queued(self):
            pass
        question = self.question
        assert question is not None
        self._show_lesson(question.topic)
        gm = self.seats[Role.GM]
        idle = self._background is None or self._background.stop.is_set()
        if gm and self.works_ahead and gm.works_ahead and idle:
            self._finish_background()
            self._background = BackgroundWork(self.campaign, gm)
        return question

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
        self._check_position(position)
        with self.observer.typing(line):
            self._say(question, line)

    def answer_aside(self) -> bool:
        """Answer an aside that is waiting, once the line that held it has been read."""
        self._proceed()
        if not self._asides or is_reading(self.campaign.ask.id):
            return False
        aside = self._asides.pop(0)
        asides.answer(self, aside)
        return True

    def commands(self) -> list[Command]:
        """The slash commands that work now: the open question's, then the table's."""
        return commands.available(self)

    def readings(self) -> list[Option]:
        """The other kinds that the last line could be read as, with `/as VALUE`; often none."""
        self._proceed()
        return reading.other_readings(self)

    def welcome(self, *, latest: bool = True) -> None:
        """Show a recap, and any options tagged `resume`. Does nothing in a new campaign.

        Pass `latest=False` if the last passages are already on the screen from `history`.
        """
        story.welcome(self, latest)

    def retell(self, wish: str = "", passage: str = "") -> None:
        """Have the GM tell a passage again: the one with some id, or else the GM's last."""
        story.retell(self, wish, passage)

    def edit(self, text: str, passage: str = "") -> None:
        """Replace the text of a passage: the one with some id, or else the last."""
        story.edit(self, text, passage)

    def remove(self, passage: str = "") -> None:
        """Remove a passage from the story and the memory, by its id or else the last."""
        story.remove(self, "", passage)

    def bring(self, file: Imported) -> None:
        """Import a card, a lorebook or tables into the campaign, as /with does."""
        imported.bring(self, file)

    def _say(self, question: Question | None, line: str) -> None:
        if command := commands.split(line) or commands.without_slash(line, question):
            values = read_command(question, *command) if question else None
            if values is None or (command[0] == "as" and reading.is_correction(self, command[1])):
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
        else:
            self.press_enter()

    def _take_line(self, question: Question, line: str) -> None:
        """Play the player's line, and queue any part of it that is marked as an aside."""
        deed, aside = asides.split(line)
        if not deed:
            if question.free_text:
                self.tell("asking the GM", reading={"kind": "aside", "to": None})
            asides.take(self, aside)
            return
        if question.free_text:
            self.answer(read_line(question, deed))
        else:
            sentences.take(self, question, deed)
        if aside:
            self._asides.append(Aside(aside, question))

    def _show_lesson(self, topic: str) -> None:
        """Show a rule's short lesson, the first time that the rule comes up in a campaign."""
        taught = self.campaign.file.get("taught", []) if topic else [topic]
        if topic in taught or not (known := self.campaign.rules.topics.get(topic)):
            return
        if known.lesson:
            self.tell(known.lesson, lesson=topic)
        # A campaign that cannot be written can still be read, and says so at the next move.
        with suppress(SaveError):
            self.campaign.file.put("taught", [*taught, topic])
