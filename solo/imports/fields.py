"""Checking the fields of other programs' JSON."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)

from solo.core import ContentError
from solo.imports.limits import LONGEST_ROW, LONGEST_TEXT
from solo.imports.prose import cleaned


def _clean(text: str) -> str:
    return cleaned(text).strip()


LongText = Annotated[str, StringConstraints(max_length=LONGEST_TEXT), AfterValidator(_clean)]
ShortText = Annotated[str, StringConstraints(max_length=LONGEST_ROW), AfterValidator(_clean)]


class Fields(BaseModel):
    """A JSON object. Unknown keys are ignored, as the specifications ask, and so are nulls."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        return {key: value for key, value in values.items() if value not in (None, "")}


F = TypeVar("F", bound=Fields)


def checked(model: type[F], values: object, where: str) -> F:
    """Validate JSON as a model, or raise ContentError naming the first invalid field."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
    field = ".".join(str(part)[:40] for part in first["loc"])
    cause = {
        "missing": "is missing or empty",
        "model_type": "should be a JSON object",
        "string_too_long": "is over the limit of {max_length:,} characters",
        "string_unicode": "holds half of a Unicode character",
    }.get(first["type"], "").format(**first.get("ctx", {}))
    cause = cause or first["msg"].removeprefix("Input ")
    raise ContentError(f"In {where}, `{field}` {cause}." if field else f"In it, {where} {cause}.")
