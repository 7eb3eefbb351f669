"""The value of an option that names someone or something, such as `talk:Ragna`."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class OptionId:
    """A kind of option, and the person, place or number that it is about, if any.

    >>> OptionId("go", "the ford").value, OptionId.parse("wait")
    ('go:the ford', OptionId(kind='wait', name=''))
    """

    kind: str
    name: str = ""

    @classmethod
    def parse(cls, value: str) -> Self:
        kind, _, name = value.partition(":")
        return cls(kind, name)

    @property
    def value(self) -> str:
        """The string for `Option.value`. Saves store it, so its form must not change."""
        return f"{self.kind}:{self.name}" if self.name else self.kind
