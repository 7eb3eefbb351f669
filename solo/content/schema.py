"""JSON Schemas, from which an editor completes and explains the keys of a file."""

from typing import Any

from pydantic import BaseModel


def json_schema(model: type[BaseModel], game: str) -> dict[str, Any]:
    """The JSON Schema of a file. The reader also accepts shorthands that this leaves out."""
    schema = model.model_json_schema()
    head = {
        "format": {"type": "integer", "minimum": 1, "description": "The version of the format."},
        "game": {"const": game, "description": "The game that the file is for."},
    }
    schema["properties"] = head | schema["properties"] | head
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
