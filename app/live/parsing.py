"""Parsing untrusted JSON: frames and request bodies."""

import orjson

from app.refusal import Refusal
from engines.game import Json

MAX_FRAME_BYTES = 16 * 1024
MAX_NESTING = 16
_CONTAINERS = (dict, list)


def read_object(text: str | bytes, code: str) -> Json:
    """The JSON object in `text`, or a `Refusal` with this code."""
    try:
        data = orjson.loads(text)
    except ValueError as error:
        raise Refusal(code, "That is not valid JSON: {detail}.", detail=str(error)) from None
    if not isinstance(data, dict):
        raise Refusal(code, "That must be a JSON object.")
    if _deeper_than(data, MAX_NESTING):
        raise Refusal(code, "That JSON is nested more than {limit} levels deep.", limit=MAX_NESTING)
    return data


def _deeper_than(container: Json | list[object], levels: int) -> bool:
    if levels == 0:
        return True
    for item in container.values() if isinstance(container, dict) else container:
        if isinstance(item, _CONTAINERS) and _deeper_than(item, levels - 1):
            return True
    return False
