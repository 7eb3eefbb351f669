"""The Jinja templates that word each question. A user's folder can override any of them."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from solo.content import prompt_folders, read_text
from solo.core import Ask, ContentError, Situation
from solo.core.text import listed, sentence
from solo.llm.tokens import clip

LENGTHS = {
    "short": "two or three sentences",
    "medium": "four to six sentences",
    "long": "two paragraphs",
}
FREE_LENGTHS = {
    "short": "one or two short paragraphs",
    "medium": "two or three paragraphs",
    "long": "three or four paragraphs",
}
CLOSED = ("one_of", "some_of", "yes_no", "number")


@dataclass(frozen=True, slots=True)
class Wording:
    """A rendered template, with the variables that it exported by `{% set %}`."""

    text: str
    subject: str = ""
    """A text that the question is about. It follows the question in a turn of its own, where a
    small model reads it far better than as the end of the story."""
    words: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By field, everyday words to offer in place of the options, and the option that each means."""
    cue: str = ""
    """A few words to follow the player's line. With them, `text` goes before that line, where a
    server can read it while she types."""
    skip: Sequence[str] = ()
    """Fields that are not asked for, and keep their defaults."""
    examples: Sequence[tuple[str, str]] = ()
    """Subjects and their answers. With them the prompt holds no story, only `text`, these, `scene`
    and `subject`, and the answer is one line: `WORD: SECOND FIELD | FIELD: VALUE`."""
    scene: str = ""


class Prompts:
    """Finds and renders templates. They are given plain data, which is never read as a template."""

    def __init__(self) -> None:
        self._environments: dict[str, ImmutableSandboxedEnvironment] = {}

    def question(self, ask: Ask[Any], situation: Situation) -> str:
        """Render an Ask's question as plain text."""
        wording = self.wording(ask, situation)
        return f"{wording.text}\n{wording.cue}".strip()

    def wording(self, ask: Ask[Any], situation: Situation, longest: int = 400) -> Wording:
        """Render an Ask's template, with each fact clipped to `longest` tokens."""
        view = situation.view
        closed = all(each.kind in CLOSED for each in ask.fields())
        lengths = FREE_LENGTHS if situation.latitude == "free" else LENGTHS
        values = {
            "question": ask.text,
            "options": {
                name: [{"value": o.value, "label": o.label, "hint": o.hint} for o in options]
                for name, options in ask.options.items()
            },
            "view": {
                "title": view.title,
                "protagonists": view.protagonists,
                "cast": [asdict(figure) for figure in view.cast],
                "now": view.now,
            },
            "hero": listed(view.protagonists),
            "length": lengths.get(situation.style.length, lengths["short"]),
            "latitude": situation.latitude,
            "again": ask.bounds.again,
            **ask.facts,
            # Whatever writes words for the player is never told a secret.
            **(ask.secrets if ask.prep or closed else {}),
        }
        return self._wording(situation.game, ask.template or ask.id, _clipped(values, longest))

    def render(self, game: str, template: str, /, **values: Any) -> str:
        """The text of `TEMPLATE.j2`, from the game's folder or else the shared one."""
        return self._wording(game, template, values).text

    def _wording(self, game: str, template: str, values: dict[str, Any]) -> Wording:
        name = f"{template}.j2"
        try:
            loaded = self._environment(game).get_template(name)
            try:
                made = loaded.make_module(values)
            except Exception:
                # This puts the template's own line numbers in the traceback.
                loaded.environment.handle_exception()
            exported = vars(made)
            words = {
                key: {str(word): str(value) for word, value in each.items()}
                for key, each in exported.get("words", {}).items()
            }
            subject, cue, scene = (
                str(exported.get(name, "")).strip() for name in ("subject", "cue", "scene")
            )
            skip = list(map(str, exported.get("skip", ())))
            examples = [(str(line), str(answer)) for line, answer in exported.get("examples", ())]
            return Wording(str(made).strip(), subject, words, cue, skip, examples, scene)
        except TemplateNotFound as error:
            raise ContentError(f"There is no template {error.name} for {game}.") from None
        except Exception as error:
            # A template is a small program, and a user's may fail in any way that one can.
            frames = traceback.extract_tb(error.__traceback__)
            places = [
                f"{f.filename}, line {f.lineno}" for f in frames if f.filename.endswith(".j2")
            ]
            raise ContentError(
                f"The template {places[-1] if places else name} cannot be used: {error}"
            ) from None

    def _environment(self, game: str) -> ImmutableSandboxedEnvironment:
        if game not in self._environments:
            environment = ImmutableSandboxedEnvironment(
                loader=FunctionLoader(partial(_source, prompt_folders(game))),
                undefined=StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
                keep_trailing_newline=True,
            )
            # Neither may make a prompt depend on chance.
            del environment.filters["random"], environment.globals["lipsum"]
            environment.filters.update(listed=listed, sentence=sentence)
            self._environments[game] = environment
        return self._environments[game]


def _source(folders: list[Path], name: str) -> tuple[str, str, Callable[[], bool]] | None:
    """Load a template for Jinja: its text, its path and a check that it is up to date."""
    paths = (folder.joinpath(*split_template_path(name)) for folder in folders)
    if (path := next((each for each in paths if each.is_file()), None)) is None:
        return None
    changed = path.stat().st_mtime
    return read_text(path), str(path), lambda: path.exists() and path.stat().st_mtime == changed


def _clipped(value: Any, longest: int) -> Any:
    if isinstance(value, str):
        return clip(value, longest)
    if isinstance(value, Mapping):
        return {key: _clipped(each, longest) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_clipped(each, longest) for each in value]
    return value
