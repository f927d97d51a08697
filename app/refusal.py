"""`Refusal`, the error that a client is told of."""

from typing import Self

from pydantic import ValidationError

from engines import IllegalAction

RETRYABLE = frozenset({"rate_limited", "store_unavailable", "busy"})


class Refusal(Exception):
    """A rejected request, which changed nothing.

    The message is an English `str.format` template. A client gets it filled in, along with the
    code and the values, so that it can use words of its own. Where one code has several causes,
    the value `reason` names which.
    """

    def __init__(self, code: str, message: str, /, **values: object) -> None:
        super().__init__(message.format(**values))
        self.code = code
        self.values = values

    @classmethod
    def from_rules(cls, error: IllegalAction) -> Self:
        refusal = cls(error.code, "{message}", message=error)
        refusal.values = error.values
        return refusal

    def as_json(self) -> dict[str, object]:
        retry = {"retry": True} if self.code in RETRYABLE else {}
        return {"code": self.code, "message": str(self), "args": self.values, **retry}


def first_problem(error: ValidationError) -> str:
    """Name the first invalid field and what is wrong with it, without echoing its value."""
    problem = error.errors(include_input=False)[0]
    field = ".".join(str(part)[:40] for part in problem["loc"])
    return f"{field}: {problem['msg']}." if field else f"{problem['msg']}."
