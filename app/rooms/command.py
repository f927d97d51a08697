"""The base class of commands."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.rooms.change import Change

MemberId = Annotated[str, Field(max_length=64)]


class Command(BaseModel):
    """A command's fields, and what it does. Fields that it doesn't know are ignored."""

    model_config = ConfigDict(strict=True, frozen=True)

    def run(self, change: Change) -> None:
        """Alter `change.room`, or raise a `Refusal`."""
        raise NotImplementedError
