"""Saying no."""

from pydantic import ValidationError

RETRYABLE = frozenset({"rate_limited", "store_unavailable", "busy"})


class Refusal(Exception):
    """A request that changes nothing: `code` is for programs, and the message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def as_json(self) -> dict[str, object]:
        retry = {"retry": True} if self.code in RETRYABLE else {}
        return {"code": self.code, "message": str(self), **retry}


def first_problem(error: ValidationError) -> str:
    """The field at fault and what is wrong with it, without echoing the value."""
    problem = error.errors(include_input=False)[0]
    field = ".".join(str(part)[:40] for part in problem["loc"])
    return f"{field}: {problem['msg']}." if field else f"{problem['msg']}."
