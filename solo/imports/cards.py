"""Character cards: V2 and V3, and the bare fields of V1, as JSON or inside a PNG."""

import base64
import zlib
from itertools import islice
from typing import Any

from pydantic import AliasChoices, Field

from solo.core import ContentError
from solo.core.text import fold
from solo.imports import macros
from solo.imports.fields import Fields, LongText, checked
from solo.imports.limits import LARGEST_JSON, LONGEST_NAME, MOST_CHUNKS, at_most
from solo.imports.lorebooks import read_lorebook
from solo.imports.model import Card, Imported
from solo.imports.prose import clipped

_KEYWORDS = (b"ccv3", b"chara")
"""The PNG text chunks that hold a card. Of the two, the specification prefers the first."""
_UNUSED = ("system_prompt", "post_history_instructions", "group_only_greetings", "assets")
_UNUSED_EXTENSIONS = ("depth_prompt", "regex_scripts")
_MOST_GREETINGS = 10


class _CardData(Fields):
    name: LongText = Field(validation_alias=AliasChoices("name", "char_name"))
    nickname: LongText = ""
    description: LongText = Field("", validation_alias=AliasChoices("description", "char_persona"))
    personality: LongText = ""
    scenario: LongText = ""
    first_mes: LongText = Field("", validation_alias=AliasChoices("first_mes", "char_greeting"))
    alternate_greetings: tuple[LongText, ...] = ()
    mes_example: LongText = ""
    character_book: Any = None
    extensions: Any = None


def is_card(values: dict[str, Any]) -> bool:
    """Whether a JSON object says that it is a card, or has the fields of one."""
    fields = values["data"] if isinstance(values.get("data"), dict) else values
    card_keys = ("first_mes", "personality", "mes_example", "char_persona")
    return str(values.get("spec")).startswith("chara_card") or any(
        key in fields for key in card_keys
    )


def read_card(file: str, values: object) -> Imported:
    """Read a card and its lorebook. Its system prompts are dropped, and listed as ignored."""
    if not isinstance(values, dict):
        raise ContentError("The card in it should be a JSON object.")
    fields = values.get("data", values)
    data = checked(_CardData, fields, "the card")
    name = _name(data.name)
    if not fold(name):
        raise ContentError("The card's `name` has no letters. Give the character a name.")
    card = Card(
        name=name,
        nickname=_name(data.nickname),
        description=data.description,
        personality=data.personality,
        scenario=data.scenario,
        greetings=[*filter(None, [data.first_mes, *data.alternate_greetings])][:_MOST_GREETINGS],
        examples=data.mes_example,
    )
    extensions = data.extensions if isinstance(data.extensions, dict) else {}
    ignored = [key for key in _UNUSED if fields.get(key)]
    ignored += [key for key in _UNUSED_EXTENSIONS if _is_set(extensions.get(key))]
    if values.get("spec", "chara_card_v2") not in ("chara_card_v2", "chara_card_v3"):
        ignored.append("whatever is newer than V3")
    if any(map(macros.has_others, [card.description, card.personality, *card.greetings])):
        ignored.append("macros other than {{char}} and {{user}}")
    book = read_lorebook(file, data.character_book) if data.character_book else Imported(file=file)
    ignored = list(dict.fromkeys(ignored + book.ignored))
    return Imported(file=file, card=card, lore=book.lore, ignored=ignored)


def json_in_png(data: bytes) -> bytes:
    """The JSON of the card that a picture holds. The picture itself is never decoded."""
    import png

    found = {}
    try:
        chunks = islice(png.Reader(bytes=data).chunks(), MOST_CHUNKS + 1)
        for count, (kind, body) in enumerate(chunks, 1):
            at_most(count, MOST_CHUNKS, "PNG chunks")
            keyword, _, text = body.partition(b"\0")
            if kind in (b"tEXt", b"zTXt", b"iTXt") and keyword.lower() in _KEYWORDS:
                found[keyword.lower()] = kind, text
    except (png.Error, EOFError):
        raise ContentError("The PNG is damaged or cut short. Download it again.") from None
    if not found:
        raise ContentError(
            "This picture holds no character card. Sites and editors often strip the card out: "
            "get the original PNG, or the card as JSON."
        )
    try:
        text = _chunk_text(*next(found[key] for key in _KEYWORDS if key in found))
        return text if text.lstrip().startswith(b"{") else base64.b64decode(text + b"==")
    except (ValueError, zlib.error):
        raise ContentError("The card in this PNG is damaged. Download it again.") from None


def _chunk_text(kind: bytes, rest: bytes) -> bytes:
    """The text of a PNG text chunk, decompressed if need be. `rest` follows the keyword."""
    if kind == b"tEXt":
        return rest
    text = rest[1:] if kind == b"zTXt" else rest[2:].split(b"\0", 2)[-1]
    if kind == b"zTXt" or rest.startswith(b"\1"):
        text = zlib.decompressobj().decompress(text, LARGEST_JSON + 1)
        at_most(len(text), LARGEST_JSON, "bytes of JSON")
    return text


def _name(text: str) -> str:
    return clipped(macros.fill(text, "", ""), LONGEST_NAME, mark="")


def _is_set(extension: object) -> bool:
    return bool(extension.get("prompt") if isinstance(extension, dict) else extension)
