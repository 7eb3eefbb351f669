"""Warming a server's prompt cache in small steps, so that it can be interrupted.

A server cannot be stopped within a batch, and by default takes a whole prompt as one. Given the
start of a prompt that it has cached, llama.cpp throws the rest away. So the steps must begin where
its cache ends, and what it has read must be remembered.
"""

from collections.abc import Iterator, Sequence
from os.path import commonprefix

from solo.llm.request import Message

STEP = 250
"""The characters added by each step: about 60 tokens."""
_KINDS = 10
"""How many prompts a server is taken to keep. Play uses about eight that start differently."""
_START = 80
"""Prompts whose first so many characters agree take each other's place in a cache."""


class Cached:
    """The prompts that a server has lately read: the last of each kind."""

    def __init__(self) -> None:
        self._prompts: dict[str, Sequence[Message]] = {}

    def note(self, prompt: Sequence[Message]) -> None:
        self._prompts.pop(kind := _kind(prompt), None)
        self._prompts = dict([*self._prompts.items(), (kind, prompt)][-_KINDS:])

    def steps(self, prompt: Sequence[Message]) -> Iterator[list[Message]]:
        """Yield growing prefixes of a prompt, from where it differs from what is cached.

        The rest of the prompt is at most one more step.
        """
        read = self._prompts.get(_kind(prompt), ())
        fresh, parted = 0, False
        for at, message in enumerate(prompt):
            end = 0
            if not parted:
                before = read[at].text if at < len(read) else ""
                end = len(commonprefix([message.text, before]))  # noqa: RUF071 - not paths
                parted = message.text != before
            while fresh + len(message.text) - end > STEP:
                end, fresh = end + STEP - fresh, 0
                start = [*prompt[:at], Message(message.role, message.text[:end])]
                yield start if message.role == "user" else [*start, Message("user", ".")]
            fresh = min(fresh + len(message.text) - end, STEP - 1)


def _kind(prompt: Sequence[Message]) -> str:
    return prompt[0].text[:_START]
