"""What the rules raise."""


class IllegalAction(ValueError):
    """An action that the rules refuse. The message names the rule; the match is unchanged.

    `code` is for programs: `illegal_action`, `not_your_turn`, `game_over`, `cannot_withdraw`,
    or one that a game documents, such as `outbid`.
    """

    def __init__(self, message: str, code: str = "illegal_action") -> None:
        super().__init__(message)
        self.code = code


class NewerFormat(ValueError):
    """Stored data was written by a later version of Race Night than this one."""
