"""A whole prompt, inside a token budget: what stays the same first, and the question last.

    system     the GM's brief, the game's voice, the style, the premise, old summaries
    turns      constant lore, then the story: the GM's passages as the assistant's
    last turn  how things stand now, the player's latest words, lore, recalled notes, the question

Every question in play shares all that comes before the player's latest words, and none of that
is secret. So a server can read it while the player types. A template with a `cue` puts its
question before her words too, and one with `examples` has a prompt of its own, without the story.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from solo.core import Ask, Narration, Situation
from solo.llm.request import FRAME, Message, size
from solo.llm.tokens import clip, estimate
from solo.seats import decisions, lore
from solo.seats.history import History, history
from solo.seats.prep_prompt import prep_messages
from solo.seats.prompts import Prompts, Wording

CONTEXT = 4096
SUMMARY = "scene.summary"
"""The Ask that the table puts when a scene is over. It is no part of the story."""
ASIDE = "table.aside"
"""The Ask that the table puts when the player speaks to the GM outside the story."""


def messages(
    prompts: Prompts,
    ask: Ask[Any],
    situation: Situation,
    *,
    context: int = CONTEXT,
    reply: int = 200,
    advice: str = "",
) -> list[Message]:
    """Build a question's prompt, leaving `reply` tokens free. `advice` names the last fault."""
    if ask.earlier:
        system = brief(prompts, situation, "prep")
        return prep_messages(
            prompts, ask, situation, system, context=context, reply=reply, advice=advice
        )
    room = context - reply
    wording = prompts.wording(ask, situation, context // 10)
    if wording.examples:
        return _by_example(wording, room, advice)
    question = prompts.render(
        situation.game,
        "seat.question",
        question=wording.cue or wording.text,
        fields=decisions.described(ask, wording),
        steer=clip(situation.steer, context // 20),
        language=situation.style.language if decisions.has_words(ask) else "English",
        advice=advice,
    )
    if ask.prep or ask.id == SUMMARY:
        system = clip(brief(prompts, situation, "prep" if ask.prep else "summary"), room // 3)
        question = clip(
            f"{question}\n\n{wording.subject}".strip(), room - estimate(system) - 2 * FRAME
        )
        return [Message("system", system), Message("user", question)]

    question = clip(question, room // 3)
    # A model that has once played along with her line, or gone on with it, does better without it.
    bounds = ask.bounds
    misled = bounds.again and (bounds.claimed or bounds.dead or bounds.guessed or bounds.yields)
    line = str(ask.facts.get("line", ""))
    answers_it = wording.cue or (issubclass(ask.form, Narration) and not bounds.may_act)
    unheard = wording.subject or (line if misled or answers_it else "")
    first = clip(wording.text, room // 3) if wording.cue else ""
    opening = _opening(prompts, situation, context, None, unheard, first)
    recalled = _recalled(ask, situation, *opening, context // 50)
    background = lore.current(prompts, situation, context) if decisions.has_words(ask) else ""
    # It may be only a part of what she typed, or have been typed before this scene opened.
    said = f"Player: {clip(line, room // 6)}" if answers_it and line and not misled else ""
    tail = [Message("user", text) for text in (background, said, recalled, question) if text]
    if wording.subject:
        tail += [Message("assistant", "Ready."), Message("user", clip(wording.subject, room // 6))]
    if size([*opening[1], *tail]) > room:
        opening = _opening(
            prompts, situation, context, reply + size(tail) + estimate(first), unheard, first
        )
    return _alternating([*opening[1], *tail])


def _by_example(wording: Wording, room: int, advice: str) -> list[Message]:
    """Build a few-shot prompt. All but its last turn can be cached while the player types."""
    last = [
        Message("user", clip(wording.scene, room // 4)),
        Message("assistant", "Ready." * bool(wording.scene)),
        Message("user", f"{clip(wording.subject, room // 6)}\n{advice}".strip()),
    ]
    system = Message("system", clip(wording.text, room // 3))
    shown = [
        turn
        for subject, answer in wording.examples
        for turn in (Message("user", subject), Message("assistant", answer))
    ]
    while shown and size([system, *shown, *last]) > room:
        del shown[-2:]
    return _alternating([system, *shown, *last])


def prefix(prompts: Prompts, situation: Situation, context: int = CONTEXT) -> list[Message]:
    """Build the prefix that every prompt in play shares, for warming the server's cache."""
    return _alternating(_opening(prompts, situation, context)[1])


def brief(prompts: Prompts, situation: Situation, work: str = "play") -> str:
    """Render the system prompt for play, prep or a summary."""
    return prompts.render(
        situation.game,
        f"seat.{work}",
        heroes=list(situation.view.protagonists),
        style=asdict(situation.style),
    )


def _reserve(situation: Situation, context: int) -> int:
    """Tokens reserved for a question and its reply. A fixed number keeps the prefix stable."""
    return min(context // 4, 1500) + lore.allowance(situation, context)


def _opening(
    prompts: Prompts,
    situation: Situation,
    context: int,
    needed: int | None = None,
    unheard: str = "",
    question: str = "",
) -> tuple[History, list[Message]]:
    """Build all that comes before her latest words. `needed` replaces the usual reserve."""
    view, room = situation.view, context - (needed or _reserve(situation, context))
    system = f"{clip(brief(prompts, situation), room // 2)}\n\n{clip(view.premise, room // 4)}"
    now = Message("user", f"[Now: {clip(view.now, room // 8)}]" if view.now else "")
    start = Message("user", f"{lore.constant(prompts, situation, context)}\n\nBegin.".strip())
    # `now` is given a round allowance, since its length must not move the story's start.
    allowance = max(size([now]), room // 20) + size([start]) + 2 * FRAME
    past = history(
        situation.recall, room - estimate(system) - allowance, 0 if needed else context // 20
    )
    if past.summaries:
        system += "\n\nEarlier: " + " ".join(past.summaries)
    turns = list(past.turns)
    spoken = max((i + 1 for i, turn in enumerate(turns) if turn.role == "assistant"), default=0)
    if (
        unheard
        and turns[spoken:]
        and turns[-1].text.startswith("Player: ")
        and unheard[:40] in turns[-1].text
    ):
        turns.pop()
    turns[spoken:spoken] = [now, Message("user", question)]
    return past, [Message("system", system.strip()), start, *turns]


def _recalled(
    ask: Ask[Any], situation: Situation, past: History, told: Sequence[Message], budget: int
) -> str:
    """Recall the notes and old passages that bear on a question and are not yet in the prompt."""
    recall = situation.recall
    if recall is None or not issubclass(ask.form, Narration):
        return ""
    latest = [turn.text.removeprefix("Player: ") for turn in past.turns[-1:]]
    about = clip(" ".join([*latest, ask.bounds.speaker, ask.bounds.achieved]), 100)
    found = [
        f"{note.subject} claimed: {note.text}" if note.kind == "claim" else note.text
        for note in dict.fromkeys([*recall.pinned(3), *recall.notes(about, 6)])
        if note.kind == "fact" or not past.whole
        if not any(note.text in message.text for message in told)
    ]
    # An outcome is written ahead, before the passages that would shift this ranking are stored.
    if not (past.whole or ask.bounds.may_act):
        line = ask.facts.get("line")
        old = (e.text for e in recall.passages(about, 4) if not e.secret and e.text != line)
        found += [text for text in old if not any(text[:80] in m.text for m in told)][:1]
    kept = []
    for text in found:
        if budget >= min(estimate(text), 40):
            kept.append(clip(text, budget))
            budget -= estimate(kept[-1])
    return f"[From earlier: {' '.join(kept)}]" if kept else ""


def _alternating(turns: Iterable[Message]) -> list[Message]:
    """Merge consecutive turns of one role, as strict chat templates demand."""
    merged: list[Message] = []
    for turn in turns:
        if merged and merged[-1].role == turn.role and turn.text:
            merged[-1] = Message(turn.role, f"{merged[-1].text}\n\n{turn.text}")
        elif turn.text:
            merged.append(turn)
    return merged
