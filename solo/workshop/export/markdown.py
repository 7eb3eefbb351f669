"""The story as one Markdown note, with Obsidian's properties and callouts."""

import re
from collections.abc import Iterator, Mapping, Sequence

import yaml

from solo.core import Event, Panel, Role
from solo.workshop.escaping import escape_markdown
from solo.workshop.export.story import ExportedScene, Story, paragraphs, runs


def write(story: Story) -> str:
    rules = story.campaign.rules
    properties = {
        "title": story.title,
        "game": rules.title,
        "characters": [_link(name) for name in story.protagonists],
        "people": [_link(person.label) for person in story.people],
        "tags": ["solo", rules.id],
    }
    blocks = [
        front_matter(properties),
        f"# {escape_markdown(story.title)}",
        *_scene(story.opening, 2),
    ]
    several = len(story.adventures) > 1
    for adventure in story.adventures:
        blocks += [f"## {escape_markdown(adventure.title)}"] * several
        blocks += [emphasised(adventure.pitch)] * bool(adventure.pitch)
        blocks += [block for scene in adventure.scenes for block in _scene(scene, 2 + several)]
        blocks += prep_callout(story.prepared(adventure))
    if story.people:
        dead = {True: " (dead)", False: ""}
        lines = [
            f"- **{escape_markdown(p.label)}**{dead[p.marked]}: {escape_markdown(p.value)}"
            for p in story.people
        ]
        blocks += ["## People", "\n".join(lines)]
    if story.sheets:
        blocks += ["## Sheets", *map(panel, story.sheets)]
    return "\n\n".join(blocks) + "\n"


def front_matter(properties: Mapping[str, object]) -> str:
    filled = {name: value for name, value in properties.items() if value}
    return f"---\n{yaml.safe_dump(filled, sort_keys=False, allow_unicode=True, width=1000)}---"


def prose(text: str) -> str:
    return "\n\n".join("  \n".join(map(escape_markdown, lines)) for lines in paragraphs(text))


def emphasised(text: str) -> str:
    return "  \n".join(f"*{escape_markdown(line)}*" for lines in paragraphs(text) for line in lines)


def panel(shown: Panel) -> str:
    filled = f": {shown.filled}/{shown.size}" if shown.kind == "meter" else ""
    lines = [f"**{escape_markdown(shown.title)}**{filled}", *[""] * bool(shown.entries)]
    for entry in shown.entries:
        box = f"[{'x' if entry.marked else ' '}] " * (shown.kind in ("checklist", "track"))
        value = entry.value and f": {escape_markdown(entry.value)}"
        lines.append(f"- {box}{escape_markdown(entry.label)}{value}")
    return "\n".join(lines)


def secret(event: Event) -> str:
    return _callout("[!warning]- For the GM's eyes", [prose(event.text), *map(panel, event.panels)])


def prep_callout(panels: Sequence[Panel]) -> list[str]:
    """Render the GM's prep as a collapsed callout."""
    head = "[!warning]- What the GM had prepared"
    return [_callout(head, list(map(panel, panels)))] if panels else []


def _scene(scene: ExportedScene, level: int) -> Iterator[str]:
    if scene.title:
        title = " · ".join(filter(None, (scene.label, scene.title)))
        yield f"{'#' * level} {escape_markdown(title)}"
    for run in runs(scene.events):
        event = run[0]
        panels = [panel(shown) for each in run for shown in each.panels]
        if event.secret:
            yield secret(event)
        elif any(each.kind == "roll" for each in run):
            yield _callout("[!example] Roll", ["  \n".join(prose(e.text) for e in run), *panels])
        elif event.kind == "ending":
            yield from (f"{'#' * level} The end", prose(event.text), *panels)
        elif event.kind != "prose":
            yield from (emphasised("\n".join(each.text for each in run)), *panels)
        else:
            yield _quoted(prose(event.text)) if event.role == Role.PLAYER else prose(event.text)


def _callout(head: str, blocks: Sequence[str]) -> str:
    return _quoted(head + "\n" + "\n\n".join(blocks))


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))


def _link(name: str) -> str:
    return f"[[{' '.join(re.sub(r'[][|#^<>/:]', ' ', name).split())}]]"
