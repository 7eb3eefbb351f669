"""The interactive prompt for revising a scenario: show, redo, edit, rename and undo."""

import re
import shutil
import textwrap
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import prompt_toolkit
import typer
from pydantic import BaseModel

from solo.core import AnyRules, Editable, Seat, SoloError
from solo.core.text import fold, listed, printable
from solo.workshop import prep
from solo.workshop.batch import any_seed

HELP = """\
  show PART            Its texts, numbered. `show all` has every part
  redo PART [WISH]     Make it anew, as in: redo {name} a younger villain
  edit NUMBER [WORDS]  Change one text yourself
  rename OLD to NEW    Wherever the name stands
  undo                 Take back the last change
  done                 Or Enter. Every change is saved as it is made"""

Waiting = Callable[[], AbstractContextManager[Callable[[str], None]]]


class Revising:
    """A revision prompt for one scenario file. It keeps earlier versions for undo."""

    def __init__(
        self, rules: AnyRules, scenario: BaseModel, path: Path, gm: Seat, waiting: Waiting
    ) -> None:
        self._rules, self._path, self._gm, self._waiting = rules, path, gm, waiting
        self._versions = [scenario]
        self._backed_up = False

    def talk(self) -> None:
        """Take commands until the person is done."""
        self._show("")
        self._help("")
        commands = {
            "show": self._show,
            "redo": self._redo,
            "edit": self._edit,
            "rename": self._rename,
            "undo": self._undo,
        }
        while True:
            try:
                line = typer.prompt("\nprep", "", show_default=False, prompt_suffix="> ")
            except typer.Abort:
                return
            word, _, rest = " ".join(line.split()).removeprefix("/").partition(" ")
            if word.lower() in ("", "done", "keep", "quit", "exit"):
                if not rest:
                    return
                _say("Whatever you do not change is kept.")
                continue
            try:
                commands.get(word.lower(), self._help)(rest)
            except SoloError as error:
                _say(f"{error} Nothing has changed.")
            except (KeyboardInterrupt, EOFError, typer.Abort):
                _say("Stopped. Nothing has changed.")

    @property
    def _texts(self) -> list[Editable]:
        return list(self._rules.texts(self._versions[-1]))

    def _help(self, _: str) -> None:
        names = [text.text for text in self._texts if text.label == "Name"]
        print("\n" + printable(HELP.format(name=next(iter(names), "stakes"))))
        _say(f"The parts: {', '.join(prep.parts(self._rules, self._versions[-1]))}.")

    def _show(self, part: str) -> None:
        if not part:
            outline = ("Title", "Stakes", "Is", "Wants to", "Ending")
            self._list(lambda text: text.label.startswith(outline))
        elif fold(part) == "all":
            self._list(lambda _: True)
        else:
            self._require(
                self._list(lambda text: fold(part) in (fold(text.part), text.key.split(".")[0])),
                f"There is no part {part[:60]!r}. `help` lists them.",
            )

    def _list(self, wanted: Callable[[Editable], bool]) -> bool:
        part = ""
        for number, text in enumerate(self._texts, 1):
            if wanted(text):
                if text.part != part:
                    part = text.part
                    _say("\n" + part[:1].upper() + part[1:])
                _say(f"{number:>4}  {text.label}: {text.text}", " " * 6)
        return bool(part)

    def _redo(self, words: str) -> None:
        parts = prep.parts(self._rules, self._versions[-1])
        said, known = words.split(), {fold(part): part for part in parts}
        for count in range(len(said), 0, -1):
            start = fold(" ".join(said[:count]))
            if part := known.get(start) or known.get(start.removeprefix("the")):
                wish, old = " ".join(said[count:]), self._versions[-1]
                with self._waiting() as working:
                    made = prep.redo(
                        self._rules, old, part, self._gm, any_seed(), wish=wish, working=working
                    )
                self._keep(made)
                return
        raise SoloError(f"Say which part: {listed(parts, 'or')}.")

    def _edit(self, words: str) -> None:
        number, _, new = words.partition(" ")
        numbered = {str(n): text for n, text in enumerate(self._texts, 1)}
        self._require(number in numbered, "Give a number that `show` lists.")
        text = numbered[number]
        self._change(text, new or prompt_toolkit.prompt(f"{text.label}: ", default=text.text))

    def _rename(self, words: str) -> None:
        names = {fold(text.text): text for text in self._texts if text.label == "Name"}
        for gap in [*re.finditer(" to ", words), *reversed(list(re.finditer(" ", words)))]:
            if text := names.get(fold(words[: gap.start()])):
                self._change(text, words[gap.end() :])
                return
        known = listed([text.text for text in names.values()], "or")
        raise SoloError(f"Write: rename OLD to NEW, where OLD is {known}.")

    def _change(self, text: Editable, new: str) -> None:
        old = self._versions[-1]
        with self._waiting() as working:
            made = prep.edit(self._rules, old, text.key, new, self._gm, any_seed(), working=working)
        self._keep(made)

    def _keep(self, made: prep.Prepared) -> None:
        if made.scenario != self._versions[-1]:
            before = {(text.key, text.text) for text in self._texts}
            self._write(made.scenario)
            self._versions.append(made.scenario)
            self._list(lambda text: (text.key, text.text) not in before)
        for notice in made.notices:
            _say(notice)

    def _undo(self, _: str) -> None:
        self._require(len(self._versions) > 1, "There is nothing to take back.")
        self._write(self._versions[-2])
        self._versions.pop()
        _say("The last change is taken back.")

    def _write(self, scenario: BaseModel) -> None:
        if backup := prep.replace_file(self._rules, scenario, self._path, not self._backed_up):
            _say(f"The old file is kept as {backup}.")
        self._backed_up = True

    @staticmethod
    def _require(holds: bool, otherwise: str) -> None:
        if not holds:
            raise SoloError(otherwise)


def _say(text: str, indent: str = "") -> None:
    width = max(min(shutil.get_terminal_size().columns, 100), 20)
    gap = "\n" * text.startswith("\n")
    print(gap + textwrap.fill(printable(text.removeprefix("\n")), width, subsequent_indent=indent))
