"""The exceptions that the rules raise."""


class IllegalAction(ValueError):
    """An action that the rules refuse. The message names the rule; the match is unchanged.

    `code` is for programs: `illegal_action`, `not_your_turn`, `game_over`, `cannot_withdraw`,
    or one that a game documents, such as `outbid`. With keyword arguments, the message is a
    `str.format` template. They are kept in `values`, so that a client can use words of its own.
    """

    def __init__(self, message: str, code: str = "illegal_action", **values: object) -> None:
        super().__init__(message.format(**values) if values else message)
        self.code = code
        self.values = values


class NewerFormat(ValueError):
    """Stored data was written by a later version of Race Night than this one."""
