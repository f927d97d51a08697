"""Room codes, seat tokens and public ids."""

import re
import secrets
from hashlib import sha256
from unicodedata import normalize
from urllib.parse import unquote

# No characters that look alike: no 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V.
ALPHABET = "ACDEFGHJKMNPQRTWXY34679"
CODE_LENGTH = 9

# A code, perhaps spaced out, that is no part of a longer word.
_CHARACTER = rf"[{ALPHABET}][\W_]*"
_TYPED_CODE = re.compile(
    rf"(?<![A-Z0-9])(?:{_CHARACTER}){{{CODE_LENGTH - 1}}}[{ALPHABET}](?![A-Z0-9])"
)
# What a Cyrillic keyboard gives for the letters that look the same.
_LOOK_ALIKES = str.maketrans(
    "\u0410\u0421\u0415\u041d\u041a\u041c\u0420\u0422\u0425\u0423", "ACEHKMPTXY"
)
_REPLAY_ID = re.compile("[0-9a-f]{20}")
_TOKEN = re.compile(r"[\w-]{32,64}", re.ASCII)


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str | None:
    """Extract the code from what somebody typed: any case, spaces and dashes, or a whole link."""
    plain = normalize("NFKC", unquote(text)).upper().translate(_LOOK_ALIKES)
    found = _TYPED_CODE.search(plain.rpartition("/R/")[2])
    return re.sub(r"[\W_]", "", found[0]) if found else None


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
