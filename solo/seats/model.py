"""The language model's seat. Guards check its replies, and the oracle is its fallback."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Event as Flag
from typing import Any

from langchain_core.language_models import BaseChatModel

from solo.core import (
    Ask,
    Bounds,
    Form,
    GMUnavailableError,
    Latitude,
    MalformedAnswerError,
    Narration,
    Panel,
    Reading,
    RefusedAnswerError,
    Reply,
    Seat,
    Situation,
    Stopped,
)
from solo.llm import cassette
from solo.llm.caller import Caller
from solo.llm.failures import Failure
from solo.llm.request import Completion, Message, Request, size
from solo.seats import conversation, decisions, warming
from solo.seats.attempts import Attempt, AttemptLog
from solo.seats.guards import Fault, check_words, longest
from solo.seats.narration import Narrator
from solo.seats.prompts import Prompts

TRIES = 3
SMALLEST_CONTEXT = 1024
FALLBACK = "The model gave no usable reply, so the oracle answered."
_WORDS = 60
_SUMMARY = 120
_LINE = 60
_MOST_FORESEEN = 3


class ModelSeat(Seat):
    """Puts each question to a LangChain chat model.

    `context` is the model's window in tokens, which no prompt and its reply will exceed.
    """

    def __init__(
        self,
        model: BaseChatModel,
        context: int = conversation.CONTEXT,
        *,
        timeout: float | None = None,
        work_ahead: bool = False,
        max_tokens: int | None = None,
        latitude: Latitude = "tight",
        on_close: Callable[[], None] = lambda: None,
    ) -> None:
        self.caller = Caller(model, context, timeout)
        self.narrator = Narrator(self.caller)
        self.latitude: Latitude = latitude
        self.prompts = Prompts()
        self.last_log: AttemptLog | None = None
        """The attempts at the last question, for /why."""
        self._on_close = on_close
        self._work_ahead = work_ahead
        self._max_tokens = max_tokens
        self._warmed: list[list[Message]] = []
        self._cached = warming.Cached()
        self._foreseen: dict[object, tuple[Reply | None, AttemptLog]] = {}
        self._questions = self._retries = self._fallbacks = 0

    @property
    def context(self) -> int:
        return self.caller.context

    @property
    def works_ahead(self) -> bool:
        """Whether `idle` and `foresee` do anything."""
        return self._work_ahead and not cassette.playing()

    def answer(self, ask: Ask[Any], situation: Situation) -> Reply:
        """Answer one question. After three refused attempts, give the oracle's answer."""
        ask, situation = decisions.for_a_model(ask), replace(situation, latitude=self.latitude)
        known = None
        if self._foreseen and ask.id != conversation.SUMMARY:
            known = self._foreseen.pop(self._key(ask, situation), None)
        log = known[1] if known else AttemptLog(ask.id)
        if ask.id != conversation.SUMMARY:
            self.last_log, self._warmed = log, []
        elif self.works_ahead:
            prompt = self._request(ask, situation).messages
            self._warm(prompt, situation.stop, "", whole=False)
        reply = (known and known[0]) or self._settle(ask, situation, log)
        if reply and not known and (taken := [each for each in log.attempts if each.withdrawn]):
            reply = replace(reply, remark=f"The GM began again, because {taken[0].fault}.")
        reply = reply or Reply(ask.oracle(situation.luck), "oracle", FALLBACK)
        self._questions += 1
        self._retries += max(0, len(log.attempts) - 1)
        self._fallbacks += log.fell_back
        return reply

    def idle(
        self, situation: Situation, stop: Flag, like: tuple[Ask[Any], Situation] | None = None
    ) -> None:
        """Warm the server's cache with the shared prefix, or with the prompt for `like`."""
        if not self.works_ahead:
            return
        if like:
            prefix = list(self._request(*like).messages)
        else:
            prefix = conversation.prefix(self.prompts, situation, self.context)
        if prefix not in self._warmed and prefix[-1].role == "user":
            with suppress(Stopped, GMUnavailableError):
                self._warm(
                    prefix, stop, f"{_purpose(like[0])} {like[0].id}" if like else "prose warm"
                )
                self._warmed.append(prefix)

    def foresee(self, ask: Ask[Any], situation: Situation, stop: Flag) -> Form | None:
        """Answer a likely next question in advance. The reply is used once, for that exact prompt.

        If it is stopped, its refused attempts still count toward the three.
        """
        if not self.works_ahead:
            return None
        ask, situation = decisions.for_a_model(ask), replace(situation, latitude=self.latitude)
        key, log, reply = self._key(ask, situation), AttemptLog(ask.id), None
        if key in self._foreseen:
            reply = self._foreseen[key][0]
            return reply.answer if reply else None
        with suppress(Stopped, GMUnavailableError):
            if decisions.open_fields(ask):
                self._warm(key[0], stop, f"{_purpose(ask)} {ask.id}", whole=False)
            reply = self._settle(ask, replace(situation, draft=lambda _: None, stop=stop), log)
        if not reply:
            log.attempts = [each for each in log.attempts if each.fault]
        if reply or log.attempts:
            self._foreseen = dict([*self._foreseen.items(), (key, (reply, log))][-_MOST_FORESEEN:])
        return reply.answer if reply else None

    def why(self) -> str:
        """The last prompt, and what became of the replies. It may hold secrets."""
        return str(self.last_log or "The model has not been asked anything yet.")

    def last_refusal(self) -> str:
        return self.last_log.cause() if self.last_log else ""

    def close(self) -> None:
        self._on_close()

    def forget(self) -> None:
        """Drop what `why` would show, as when a passage is struck from the story."""
        self.last_log = None

    def usage(self) -> Panel:
        """Calls and tokens since this seat was made."""
        used = self.caller.usage
        about = "about " if used.estimated else ""
        return Panel.of_values(
            "The model's work",
            {
                "Questions": f"{self._questions:,}",
                "Calls": f"{used.calls:,}",
                "Asked again": f"{self._retries:,}",
                "Left to the oracle": f"{self._fallbacks:,}",
                "Tokens read": f"{about}{used.read:,} ({used.cached:,} from the cache)",
                "Tokens written": f"{about}{used.written:,}",
                "Time": f"{used.seconds:,.0f} s",
            },
        )

    def _warm(
        self, prompt: Sequence[Message], stop: Flag, question: str, *, whole: bool = True
    ) -> None:
        for start in [*self._cached.steps(prompt), *[prompt] * whole]:
            self.caller.call(Request(start, max_tokens=1, question=question), stop)
            self._cached.note(start)

    def _key(self, ask: Ask[Any], situation: Situation) -> tuple[tuple[Message, ...], Bounds]:
        return tuple(self._request(ask, situation).messages), ask.bounds

    def _settle(self, ask: Ask[Any], situation: Situation, log: AttemptLog) -> Reply | None:
        """Ask the model until an answer is accepted. Return None if every attempt is refused."""
        if not decisions.open_fields(ask):
            return Reply(ask.accept(decisions.forced(ask)), "model")
        while len(log.attempts) < TRIES:
            advice = log.attempts[-1].advice if log.attempts else ""
            ask = replace(ask, bounds=replace(ask.bounds, again=bool(log.attempts)))
            request = self._request(ask, situation, advice, len(log.attempts))
            attempt = Attempt(list(request.messages))
            self._cached.note(request.messages)
            log.attempts.append(attempt)
            try:
                return Reply(self._try(ask, situation, request, attempt), "model")
            except Fault as fault:
                attempt.kind, attempt.fault, attempt.advice = fault.kind, str(fault), fault.advice
            except RefusedAnswerError as error:
                attempt.kind, attempt.fault, attempt.advice = "form", str(error), str(error)
            except Failure as failure:
                log.attempts.pop()
                self._shrink(failure, request)
        log.fell_back = True
        return None

    def _shrink(self, failure: Failure, request: Request) -> None:
        """Reduce the context size after an overflow. Re-raise any other failure."""
        if failure.kind != "overflow" or self.context <= SMALLEST_CONTEXT:
            raise failure
        sent = size(request.messages) + request.max_tokens
        window = failure.window if 0 < failure.window < sent else sent * 2 // 3
        self.caller.context = max(SMALLEST_CONTEXT, min(window, self.context - 1))

    def _request(
        self, ask: Ask[Any], situation: Situation, advice: str = "", failures: int = 0
    ) -> Request:
        situation = replace(situation, latitude=self.latitude)
        plain, wording = decisions.is_plain(ask), self.prompts.wording(ask, situation)
        if wording.examples:
            tokens, heat = _LINE, 0.3 * failures
        elif ask.id in (conversation.SUMMARY, conversation.ASIDE):
            tokens, heat = _SUMMARY, 0.2
        elif plain and ask.prep:
            tokens, heat = 20 + 3 * ask.facts.get("words", _WORDS), 0.7
        elif plain:
            words = longest(situation.style, self.latitude)
            tokens = words * 3 // 2 if ask.form.story_field else _WORDS
            heat = 0.5 + 0.2 * failures
        else:
            tokens = decisions.reply_tokens(ask)
            # In the conversation that writes an adventure, closed questions only read it.
            reads = ask.earlier and not decisions.has_words(ask)
            heat = 0.7 if ask.prep and not reads else 0.3 * failures
        if situation.style.language.lower() != "english" and decisions.has_words(ask):
            tokens *= 2
        tokens = min(tokens, self.context // 3, self._max_tokens or tokens)
        messages = conversation.messages(
            self.prompts, ask, situation, context=self.context, reply=tokens, advice=advice
        )
        schema = None if plain or wording.examples else decisions.schema(ask, wording)
        return Request(messages, tokens, heat, schema, f"{_purpose(ask)} {ask.id}")

    def _try(
        self, ask: Ask[Form], situation: Situation, request: Request, attempt: Attempt
    ) -> Form:
        if issubclass(ask.form, Narration) and not ask.prep and ask.id != conversation.SUMMARY:
            told = (
                conversation.brief(self.prompts, situation),
                self.prompts.question(ask, situation),
            )
            text = self.narrator.tell(ask, situation, request, attempt, "\n".join(told))
            return ask.accept({"text": text})
        completion = attempt.take(self.caller.call(request, situation.stop))
        if decisions.is_plain(ask):
            values = {"text": _tidy(completion)}
            if not values["text"]:
                raise MalformedAnswerError("The reply was empty.")
        else:
            values = decisions.read(ask, self.prompts.wording(ask, situation), completion)
        if ask.id == conversation.SUMMARY:
            # It tells what is past: what she did, and what people did before they died.
            dead = situation.recall.dead() if situation.recall else ()
            ask = replace(ask, bounds=Bounds(may_act=True, dying=tuple(dead)))
        # A Reading only repeats the player's own words, and a Goal is worded as she would put it.
        in_story = ask.id != conversation.ASIDE and not self.prompts.wording(ask, situation).subject
        for field in () if ask.form is Reading else ask.fields():
            words = values.get(field.name)
            if field.kind == "text" and isinstance(words, str) and words and not ask.prep:
                values[field.name] = check_words(words, ask, situation, in_story=in_story)
        return ask.accept(values)


def _purpose(ask: Ask[Any]) -> str:
    if ask.prep:
        return "prep"
    if ask.id == conversation.ASIDE:
        return "aside"
    return "prose" if issubclass(ask.form, Narration) else "decision"


def _tidy(completion: Completion) -> str:
    """Strip a plain reply of its preamble, quotation marks and any unfinished last sentence."""
    text = re.sub(r"\A[^\n]*:[ \t]*\n", "", completion.text.strip()).strip()
    first, more, _ = text.partition("\n\n")
    if completion.cut and not more:
        if not (whole := re.match(r".*[.!?。]", first, re.S)):
            raise MalformedAnswerError("The reply was cut off: keep it short.")
        first = whole[0]
    quoted = re.fullmatch(r'["“`*]+([^"“”`*]*)["”`*]+\.?', first.strip())
    return " ".join((quoted[1] if quoted else first).split())
