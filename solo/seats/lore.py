"""The player's lorebook entries as a block of a prompt, inside a token budget."""

from collections.abc import Sequence

from solo.core import Lore, Situation
from solo.llm.tokens import clip, estimate
from solo.seats.prompts import Prompts

_LEAST = 40
"""No entry is cut to fewer tokens than this."""
_FRAME = 30
_INERT = str.maketrans("[]<>", "()‹›")
"""Replaces brackets, so that an entry cannot close its block or spell a chat template's token."""


def allowance(situation: Situation, context: int) -> int:
    """The tokens that one block may take."""
    return context // 10 if situation.lore else 0


def constant(prompts: Prompts, situation: Situation, context: int) -> str:
    """The block that comes before the story, and is the same from one question to the next."""
    return _block(prompts, situation, (situation.lore or Lore()).constant, context)


def current(prompts: Prompts, situation: Situation, context: int) -> str:
    """The block that comes just before the question."""
    return _block(prompts, situation, (situation.lore or Lore()).current, context)


def for_prep(prompts: Prompts, situation: Situation, context: int) -> str:
    """One block of constant and current entries, for an adventure that is being written."""
    lore = situation.lore or Lore()
    return _block(
        prompts, situation, [*lore.current[:1], *lore.constant, *lore.current[1:]], context
    )


def _block(prompts: Prompts, situation: Situation, entries: Sequence[str], context: int) -> str:
    """Render as many entries as fit, in order. A long one leaves a third for the rest."""
    budget = allowance(situation, context) - _FRAME
    kept: list[str] = []
    for number, entry in enumerate(entries, 1):
        share = budget if number == len(entries) else max(budget * 2 // 3, min(budget, _LEAST))
        if share >= _LEAST or estimate(entry[:1000]) <= share:
            kept.append(clip(" ".join(entry.translate(_INERT).split()), share))
            budget -= estimate(kept[-1]) + 2
    return prompts.render(situation.game, "seat.lore", entries=kept) if kept else ""
