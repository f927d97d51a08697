"""Taking the visitor's address and scheme from a trusted proxy's headers."""

from email.message import Message
from ipaddress import IPv4Network, ip_network

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


class ForwardedHeaders:
    """uvicorn's middleware, after the forms that it does not read are turned into those it does."""

    def __init__(self, app: ASGIApp, trusted_proxies: str) -> None:
        trusted = "*" if trusted_proxies == "*" else _with_mapped(trusted_proxies.split(","))
        self._app: ASGIApp = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type, assignment]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope["headers"] = [*scope["headers"], *_plain_forms(Headers(scope=scope))]
        await self._app(scope, receive, send)


def _with_mapped(networks: list[str]) -> list[str]:
    """On a socket for both families, an IPv4 proxy appears as `::ffff:a.b.c.d`."""
    mapped = [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in map(ip_network, networks)
        if isinstance(network, IPv4Network)
    ]
    return networks + mapped


def _plain_forms(headers: Headers) -> list[tuple[bytes, bytes]]:
    """The headers to add. `X-Real-IP` and `Forwarded` count only without `X-Forwarded-For`."""
    hops = [_parameters(hop) for line in headers.getlist("forwarded") for hop in line.split(",")]
    first = hops[0] if hops else {}
    scheme = headers.get("x-forwarded-proto", first.get("proto", "")).partition(",")[0]
    added = {"x-forwarded-proto": scheme.strip().lower()}
    if "x-forwarded-for" not in headers:
        addresses = [hop["for"] for hop in hops if "for" in hop]
        added["x-forwarded-for"] = headers.get("x-real-ip") or ", ".join(addresses)
    if "x-forwarded-host" not in headers:
        added["x-forwarded-host"] = first.get("host", "")
    return [(name.encode(), value.encode("latin-1")) for name, value in added.items() if value]


def _parameters(hop: str) -> dict[str, str]:
    """One hop of RFC 7239's `Forwarded`, whose parameters are written as a MIME header's are."""
    header = Message()
    header["forwarded"] = hop
    return {name.lower(): str(value) for name, value in header.get_params([], "forwarded")}
