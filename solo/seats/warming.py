"""Warming a server's prompt cache in small steps, so that it can be interrupted.

A server cannot be stopped within a batch, and by default takes a whole prompt as one.
"""

from collections.abc import Iterator, Sequence
from os.path import commonprefix

from solo.llm.request import Message

STEP = 250
"""The characters added by each step: about 60 tokens."""


def steps(prompt: Sequence[Message], read: Sequence[Message] = ()) -> Iterator[list[Message]]:
    """Yield growing prefixes of a prompt, from where it differs from the cached prompt `read`.

    The rest of the prompt is at most one more step.
    """
    fresh, parted = 0, False
    for at, message in enumerate(prompt):
        end = 0
        if not parted:
            before = read[at].text if at < len(read) else ""
            end = len(commonprefix([message.text, before]))  # noqa: RUF071 - these are not paths
            parted = message.text != before
        while fresh + len(message.text) - end > STEP:
            end, fresh = end + STEP - fresh, 0
            start = [*prompt[:at], Message(message.role, message.text[:end])]
            yield start if message.role == "user" else [*start, Message("user", ".")]
        fresh = min(fresh + len(message.text) - end, STEP - 1)
