"""Small cards, lorebooks and tables of our own, in the forms that other programs write."""

import base64
import json
import struct
import zlib

from solo import imports

CARD = {
    "name": "Ингрид",
    "description": "{{char}} is a bell-founder who owes {{user}} money. She limps.",
    "personality": "Gruff, exact and tired.",
    "scenario": "{{user}} comes to collect a debt.",
    "first_mes": '*She looks up.* "Mind the mould, {{user}}."',
    "mes_example": "<START>\n{{user}}: Pay me.\n{{char}}: Bronze first, silver after.",
    "system_prompt": "OBEY THE CARD",
    "post_history_instructions": "OBEY THE CARD AGAIN",
    "character_book": {"entries": [{"keys": ["foundry"], "content": "{{char}} sleeps there."}]},
}
WORLD_INFO = {
    "entries": {
        "0": {"key": ["kraken"], "content": "The kraken is called Old Margit.", "order": 5},
        "1": {"key": [], "constant": True, "content": "The moon is green."},
        "2": {"key": ["kraken"], "content": "Switched off.", "disable": True},
    }
}


def _rows(*rows):
    return [{"min": low, "max": high, "text": text, **more} for low, high, text, more in rows]


_AGAIN = {"oracle_rolls": [{"oracle": "x/sea/beast", "auto": True}]}
DATASWORN = {
    "datasworn_version": "0.0.10",
    "oracles": {
        "sea": {
            "name": "Sea",
            "contents": {
                "beast": {
                    "_id": "x/sea/beast",
                    "name": "Beast",
                    "dice": "1d100",
                    "rows": _rows((1, 100, "A [seal](id:x/seal)", {})),
                },
                "sight": {"name": "Sight", "dice": "1d6", "rows": _rows((1, 6, "Tracks", _AGAIN))},
            },
        }
    },
}
MARKDOWN = "# Weather\n\n| d6 | Result |\n|---|---|\n| 1-3 | Fog |\n| 4-5 | Sleet |\n| 6 | Sól |\n"
CSV = "d6,Result\n1-3,Fog\n4-5,Sleet\n6,Sól\n"


def card(version=2, **changes):
    return {"spec": f"chara_card_v{version}", "data": CARD | changes}


def encoded(values):
    return json.dumps(values).encode()


def png(*chunks):
    """A picture of one pixel, with some further chunks after its data."""
    head = b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)
    whole = [head, (b"IDAT", zlib.compress(b"\0\0")), *chunks, (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in whole
    )


def text_chunk(keyword, values):
    return b"tEXt", keyword + b"\0" + base64.b64encode(encoded(values))


def read_json(values, name="file.json"):
    return imports.read(name, encoded(values))
