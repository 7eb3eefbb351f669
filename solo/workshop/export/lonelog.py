"""The story in the digital form of Lonelog 1.6, Roberto Bisceglie's notation for solo play."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from solo.core import Event, Role
from solo.core.text import fold, listed
from solo.table.commands.oracle import LIKELIHOODS
from solo.workshop.escaping import escape_markdown
from solo.workshop.export import markdown
from solo.workshop.export.story import ExportedAdventure, ExportedScene, Story

_ROLL_AND_OUTCOME = re.compile(r"(.*?\d.*?)\.\s+(.+?)\.?")
_OTHERS_ROLL = re.compile(r"((?:[^\W\d_a-z]\S* )+)(.+?) \((\d+)\)\. (.+?)\.?")
_ODDS = re.compile(r"yes on (\d+) or under\)$")

_Line = tuple[bool, str]
"""A line of output: whether it is notation, which goes in a code block, and its text."""


def write(story: Story) -> str:
    tools = f"solo, with {story.told_by} as the GM" if story.told_by else "solo"
    head = {
        "title": story.title,
        "ruleset": story.campaign.rules.title,
        "pcs": ", ".join(f"{name} {_tag('PC', name)}" for name in story.protagonists),
        "tools": tools,
    }
    log = _Log(story)
    lines = [(False, markdown.front_matter(head)), (False, f"# {escape_markdown(story.title)}")]
    if story.opening.events:
        lines += [(False, "## Session 0\n*Set-up*"), *log.events(story.opening.events, "")]
    for number, adventure in enumerate(story.adventures, 1):
        lines += log.session(number, adventure)
    blocks = []
    for notation, run in groupby(lines, lambda line: line[0]):
        texts = [text for _, text in run]
        blocks += ["\n".join(["```lonelog", *texts, "```"])] if notation else texts
    return "\n\n".join(blocks) + "\n"


class _Log:
    """Writes sessions in order, numbering their scenes and remembering their places."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._scenes = 0
        self._places: dict[str, str] = {}

    def session(self, number: int, adventure: ExportedAdventure) -> Iterator[_Line]:
        first, last = self._scenes + 1, self._scenes + sum(bool(s.title) for s in adventure.scenes)
        span = f" | Scenes: S{first}" * (last >= first) + f"-S{last}" * (last > first)
        yield False, f"## Session {number}\n*Adventure: {escape_markdown(adventure.title)}{span}*"
        if adventure.pitch:
            yield False, markdown.prose(adventure.pitch)
        yield True, _tag("Thread", adventure.title, "Open")
        for scene in adventure.scenes:
            yield from self._heading(scene)
            yield from self.events(scene.events, adventure.title)
        for block in markdown.prep_callout(self._story.prepared(adventure)):
            yield False, block

    def events(self, events: Sequence[Event], thread: str) -> Iterator[_Line]:
        """Convert events to Lonelog. A change is a `=>` after a roll or reply, and else a note."""
        stage = "start"
        events = [event for event in events if "reading" not in event.data]
        for event, after in zip_longest(events, events[1:]):
            text = _line(event.text)
            if event.secret:
                yield False, markdown.secret(event)
            elif event.kind == "prose":
                is_rolled_for = event.role == Role.PLAYER and after and after.kind == "roll"
                if stage == "rolled" and not is_rolled_for:
                    yield True, f"=> {text}"
                    stage = "settled"
                elif (actor := self._actor(event, stage)) is not None:
                    yield True, f"@{actor} {text}"
                    stage = "acted"
                else:
                    yield False, markdown.prose(event.text)
                    stage = "start" if stage == "start" else "settled"
            elif event.kind == "ending":
                yield True, f"=> {text} {_tag('Thread', thread, 'Closed')}"
            elif asked := list(_asked(event)):
                yield from ((True, line) for line in asked)
            elif event.kind == "roll":
                yield from ((True, line) for line in _rolls(event))
                stage = "rolled"
            else:
                follows = event.kind == "change" and stage in ("rolled", "settled")
                said = _line(event.data.get("note", text))
                line = f"=> {said}" if follows else f"(note: {said})"
                yield True, " ".join([line, *self._tags(event)])

    def _heading(self, scene: ExportedScene) -> Iterator[_Line]:
        if scene.title:
            self._scenes += 1
            yield False, f"### S{self._scenes} *{escape_markdown(scene.title)}*"
        if scene.label.startswith("Scene"):
            yield True, self._place(scene.title.partition(", ")[0])

    def _actor(self, passage: Event, stage: str) -> str | None:
        """The actor to put after @, or None if the passage is no action. An NPC's may be one."""
        if passage.role == Role.PLAYER:
            others = self._story.protagonists[1:]
            name = next((n for n in others if re.match(rf"{re.escape(n)}\b", passage.text)), "")
            return name and f"({_name(name)})"
        speaker = next((note.subject for note in passage.notes if note.kind == "claim"), "")
        return f"({_name(speaker)})" if speaker and stage != "acted" else None

    def _tags(self, event: Event) -> Iterator[str]:
        for note in event.notes:
            if note.subject and note.kind in ("person", "death"):
                kind = "PC" if note.subject in self._story.protagonists else "N"
                yield _tag(kind, note.subject, *["dead"] * (note.kind == "death"))
            elif note.subject and note.kind == "place":
                yield self._place(note.subject)

    def _place(self, name: str) -> str:
        """A location's tag, or a reference to it if it has been tagged before."""
        known = fold(name) in self._places
        return _tag("#L" if known else "L", self._places.setdefault(fold(name), name))


def _asked(event: Event) -> Iterator[str]:
    """The lines for /ask, /spark, /table or /roll; none for any other event."""
    data: Mapping[str, str] = {key: _line(value) for key, value in event.data.items()}
    odds = _ODDS.search(event.text)
    if "question" in data:
        names = {str(chance): name.capitalize() for name, chance in reversed(LIKELIHOODS.items())}
        likelihood = f" ({names.get(odds[1], odds[1] + '%')})" if odds else ""
        yield f"? {data['question']}{likelihood}"
    if "spark" in data:
        yield f"gen: Spark -> {data['spark']}"
    elif "question" in data:
        against = f" vs {odds[1]}" if odds else ""
        yield f"d: {data.get('dice', 'd100')}={data['roll']}{against} -> {data['answer']}"
    elif "table" in data:
        yield f"tbl: {data['table']} {data['dice']}={data['roll']} -> {data['result']}"
    elif "dice" in data:
        yield " ".join(f"d: {data['reason']} {data['dice']}={data['total']}".split())


def _rolls(event: Event) -> Iterator[str]:
    """Yield the lines for a player's roll, or for each roll that the rules made for others."""
    for text in map(_line, [event.text] if event.throws else event.text.splitlines()):
        if not event.throws and (other := _OTHERS_ROLL.fullmatch(text)):
            yield f"@({_name(other[1])}) {other[2]}"
            yield f"d: {other[3]} -> {other[4]}"
        elif told := _ROLL_AND_OUTCOME.fullmatch(text):
            yield f"d: {told[1]} -> {told[2]}"
        elif event.throws:
            yield f"d: {text.rstrip('.')} -> {listed([throw.outcome for throw in event.throws])}"
        else:
            yield f"=> {text}"


def _tag(kind: str, *parts: str) -> str:
    return f"[{kind}:{'|'.join(_line(re.sub(r'[][|<>]', ' ', part)) for part in parts)}]"


def _name(actor: str) -> str:
    return _line(re.sub(r"[()+]", " ", actor))


def _line(text: object) -> str:
    """Flatten a text to one line and replace its arrows, so that it cannot pass for notation."""
    return " ".join(str(text).split()).replace("->", "→").replace("=>", "⇒")
