"""An Ask: one question from the rules to a role, and the validation of its answer."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, TypeVar, cast, get_origin

from pydantic import ValidationError

from solo.core.errors import IllegalAnswerError, MalformedAnswerError
from solo.core.event import Role
from solo.core.forms import Form, Narration
from solo.core.panel import Panel
from solo.core.text import listed, sentence

F = TypeVar("F", bound=Form)

_SUBJECTS = ("the", "a", "an", "he", "she", "they", "it", "we", "my", "his", "her", "their", "to")


@dataclass(frozen=True, slots=True)
class Option:
    """Something that may be chosen now.

    A line picks it by its number in the list, its `key`, its `/command`, its value or its label.
    """

    value: str
    """Stored in saves and playthroughs, so it must not change between releases."""
    label: str
    hint: str = ""
    key: str = ""
    """A letter or digit that picks it. Options without one are numbered from 1."""
    command: str = ""
    """The slash command that picks it, without the slash."""
    listed: bool = True
    """False keeps it out of the menu: it is reached by its command, and named by /help."""
    words: str = ""
    """What text may follow it, such as "your Goal". Empty if it takes none."""
    story: str = ""
    """The passage told when it is picked in a Move without words."""
    tags: tuple[str, ...] = ()
    """What kind of choice this is, for bots and the table.

    speech (its words are said to someone in the story, so a question is no aside),
    bold, cautious, curious, violent, kind, leave, settle, `side:NAME` (it backs that person),
    aside (it only changes the question, or is housekeeping), resume (offer it on reopening),
    menu (it opens a further menu, which the same sentence may answer),
    human (offered to a person in the GM's seat, and not to a model).
    """
    lead: str = ""
    """Put before a Move's words in the story, if they are only the end of a sentence."""


@dataclass(frozen=True, slots=True)
class Field:
    """One field of an Ask's form, as an interface needs it."""

    name: str
    kind: Literal["text", "number", "yes_no", "one_of", "some_of", "texts"]
    label: str
    required: bool
    options: Sequence[Option] = ()


@dataclass(frozen=True, slots=True)
class Bounds:
    """What a passage must and must not say. Guards check this; it is not part of the prompt."""

    achieved: str = ""
    """A Goal that the passage must leave achieved, as a verb phrase: "free the goat"."""
    failed: tuple[str, ...] = ()
    """Goals that must stay failed."""
    may_act: bool = False
    """True when the passage tells what a protagonist has done, as a success does."""
    speaker: str = ""
    """Who talks in it. What they say is remembered as a claim."""
    dying: tuple[str, ...] = ()
    """Those whose death this passage tells, and who may still act in it."""
    dead: str = ""
    """A dead person whom the player's line treats as alive. The passage must correct it."""
    claimed: str = ""
    """A failed Goal that the player's line may treat as won. The passage must correct it."""
    guessed: bool = False
    """True when the player guesses at a secret. The speaker must not confirm or repeat it."""
    yields: str = ""
    """Who gives in to a Goal won by talking. The passage must not invent the player's words."""
    again: bool = False
    """True on a retry, after the guards refused a reply. The prompt then asks for less."""


@dataclass(frozen=True, slots=True)
class Ask(Generic[F]):
    """A question for one role. Put it with `answer = yield from Ask(...)`."""

    id: str
    """Stable between releases. A GM's question has the template `prompts/GAME/ID.j2`."""
    role: Role
    form: type[F]
    text: str
    """The question, as a person in that seat would read it."""
    oracle: Callable[[Random], F]
    """Gives the oracle's answer, with no side effects. For a player it uses no secrets."""
    options: Mapping[str, Sequence[Option]] = field(default_factory=dict)
    """What is legal now, by field."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """Plain data for the template. No secrets."""
    secrets: Mapping[str, Any] = field(default_factory=dict)
    """Secret data for the template. Allowed only in prep, or if every field has options."""
    prep: bool = False
    """True while an adventure is being prepared. The GM's answer is then secret."""
    panels: Sequence[Panel] = ()
    default: F | None = None
    """What Enter takes. Without one, Enter offers the oracle's answer."""
    typed: str = ""
    """In a Pick or Move, the choice that a line of plain words stands for."""
    free_text: bool = False
    """True at the player's open turn in a scene."""
    check: Callable[[F], str | None] | None = None
    """Further validation: returns the reason why an answer is illegal, or None."""
    bounds: Bounds = Bounds()
    who: str = ""
    """The character that the question is for, where there are several."""
    topic: str = ""
    """The rule in force: a key of `Rules.topics`."""
    assumed: F | None = None
    """Set on a question added after a release: the answer that older saves are taken to hold."""
    earlier: Sequence[tuple["Ask[Any]", Form]] = field(default=(), repr=False, compare=False)
    """In prep, the brief and the earlier questions that this one builds on, with answers."""
    doing: str = ""
    """Progress text while a seat answers, in place of "thinking": "The GM is DOING"."""
    template: str = ""
    """The id of another Ask, to use its prompt template."""
    unoffered: Sequence[Option] = ()
    """Options of earlier releases. They are not shown, but stay legal so old saves replay."""

    def __iter__(self) -> Generator["Ask[F]", Any, F]:
        return cast(F, (yield self))

    def fields(self) -> list[Field]:
        """The form's fields, with the options that are legal now."""
        found = []
        for name, info in self.form.model_fields.items():
            many = get_origin(info.annotation) is list
            kind: Any = {int: "number", bool: "yes_no"}.get(cast(type, info.annotation), "text")
            if name in self.options:
                kind = "some_of" if many else "one_of"
            elif many:
                kind = "texts"
            label = info.description or name.replace("_", " ").capitalize()
            found.append(Field(name, kind, label, info.is_required(), self.options.get(name, ())))
        return found

    def schema(self) -> dict[str, Any]:
        """The JSON Schema of a legal answer. It does not cover `check`."""
        properties: dict[str, Any] = {}
        for each in self.fields():
            one: dict[str, Any] = {
                "type": {"number": "integer", "yes_no": "boolean"}.get(each.kind, "string")
            }
            if each.name in self.options:
                one["enum"] = [option.value for option in each.options]
            if each.kind in ("some_of", "texts"):
                one = {"type": "array", "items": one}
            properties[each.name] = one | {"description": each.label}
        return {
            "type": "object",
            "properties": properties,
            "required": [each.name for each in self.fields() if each.required],
            "additionalProperties": False,
        }

    def accept(self, values: object) -> F:
        """Validate an answer and return it as its form, or raise RefusedAnswerError."""
        try:
            answer = self.form.model_validate(values)
        except ValidationError as error:
            raise MalformedAnswerError(_explain(error)) from None
        for name, options in self.options.items():
            given = getattr(answer, name)
            chosen = given if isinstance(given, list) else [given]
            legal = [option.value for option in options]
            for value in chosen:
                if value not in legal and all(value != old.value for old in self.unoffered):
                    choices = listed(legal, "or") or "nothing"
                    raise IllegalAnswerError(f"{value[:60]!r} is not an option. Choose {choices}.")
            if len(set(chosen)) < len(chosen):
                raise IllegalAnswerError("Choose each option once at most.")
        if self.check and (reason := self.check(answer)):
            raise IllegalAnswerError(reason)
        return answer

    def passage(self, answer: F) -> str:
        """What this answer adds to the story; empty if nothing."""
        if answer.story_field is None:
            return ""
        choice = getattr(answer, "choice", None)
        options = [*self.options.get("choice", ()), *self.unoffered]
        picked = next((option for option in options if option.value == choice), None)
        if picked and "aside" in picked.tags:
            return ""
        words = str(getattr(answer, answer.story_field))
        if picked and picked.lead and words[:1].islower():
            clause = words.split()[0] in _SUBJECTS and not picked.lead.endswith(":")
            return sentence(f"{picked.lead}{':' * clause} {words}")
        return words or (picked.story if picked else "")


def _explain(error: ValidationError) -> str:
    faults = (
        f"{'.'.join(map(str, each['loc'])) or 'answer'}: "
        + each["msg"].removeprefix("Value error, ")
        for each in error.errors()[:5]
    )
    return "That does not fit the question (" + "; ".join(faults) + ")."


def narrate(
    id: str,
    role: Role,
    text: str,
    oracle: Callable[[Random], str],
    *,
    facts: Mapping[str, Any] | None = None,
    bounds: Bounds | None = None,
    panels: Sequence[Panel] = (),
    who: str = "",
    topic: str = "",
) -> Generator[Ask[Narration], Any, None]:
    """Have `role` narrate a passage. The text goes to the story, and the rules never see it."""
    yield Ask(
        id,
        role,
        Narration,
        text,
        lambda luck: Narration(text=oracle(luck)),
        facts=facts or {},
        bounds=bounds or Bounds(),
        panels=panels,
        who=who,
        topic=topic,
    )
