"""Which addresses the server may post to. A browser names the address, so it cannot be trusted."""

import re
from fnmatch import fnmatchcase

# Stricter than a URL, so that no parser can find another host in it than this does.
_ENDPOINT = re.compile(
    r"(?P<origin>https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[\w.~%:=&?+/-]*", re.ASCII
)


def is_known_endpoint(endpoint: str, services: str) -> bool:
    """`services` lists origins, in which `*` stands for any sub-domain."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(
        fnmatchcase(found["origin"], service) for service in services.split(",")
    )
