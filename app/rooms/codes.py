"""Room codes, seat tokens and public ids."""

import re
import secrets
from hashlib import sha256

# No characters that look alike: no 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V.
ALPHABET = "ACDEFGHJKMNPQRTWXY34679"
CODE_LENGTH = 9

_CODE = re.compile(f"[{ALPHABET}]{{{CODE_LENGTH}}}")
_IN_LINK = re.compile(r".*/r/([^/?#]+)", re.IGNORECASE)
_REPLAY_ID = re.compile("[0-9a-f]{20}")
_TOKEN = re.compile(r"[\w-]{32,64}", re.ASCII)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str | None:
    """Extract the code from what somebody typed: any case, spaces and dashes, or a whole link."""
    if link := _IN_LINK.match(text):
        text = link[1]
    code = re.sub(r"[\W_]", "", text).upper()
    return code if _CODE.fullmatch(code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hash_token(token: str) -> str:
    """The hash to store for a token. Tokens are random, so a plain hash cannot be reversed."""
    return sha256(token.encode()).hexdigest()[:32]


def new_member_id() -> str:
    return secrets.token_hex(4)


def new_replay_id() -> str:
    return secrets.token_hex(10)


def is_replay_id(text: str) -> bool:
    return _REPLAY_ID.fullmatch(text) is not None
