"""Where a request comes from, and where others can reach this server."""

from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from app.refusal import Refusal

# Bridges and tunnels that lead to containers on this machine, not to anybody's phone.
_INTERNAL_INTERFACES = ("docker", "br-", "veth", "virbr", "podman", "cni", "lxc", "lxd")


def client_address(connection: HTTPConnection) -> str:
    """The address that limits apply to. An IPv6 /64 counts as one, since a household has one."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return host


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def require_own_origin(connection: HTTPConnection) -> None:
    """Programs send no Origin. A browser's must be the host that it asked for."""
    origin = connection.headers.get("origin")
    if origin is None:
        return
    try:
        site = urlsplit(origin.lower())
        # A proxy may pass the host's name on without its port.
        own = {site.netloc, site.netloc.removesuffix(f":{site.port}")} - {""}
    except ValueError:
        own = set()
    if own.isdisjoint({_header(connection, "host").lower(), public_host(connection).lower()}):
        raise Refusal(
            "foreign_origin",
            "That request comes from another site. A proxy must pass on the Host header.",
        )


def public_host(connection: HTTPConnection) -> str:
    return _header(connection, "x-forwarded-host") or _header(connection, "host")


def public_url(connection: HTTPConnection, path: str) -> str:
    """The address of one of our paths, as the client reaches us, through a proxy or not."""
    prefix = _header(connection, "x-forwarded-prefix").rstrip("/")
    return f"{connection.scope['scheme']}://{public_host(connection)}{prefix}{path}"


def network_origins(host: str, port: int) -> list[str]:
    """Where the local network reaches a server that listens on `host`."""
    if is_loopback(host):
        return []
    if host not in ("0.0.0.0", "::"):
        return [origin_of(host, port)]
    addresses = [
        ip_address(address.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(_INTERNAL_INTERFACES)
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [one for one in addresses if not one.is_loopback and not one.is_link_local]
    return [origin_of(str(address), port) for address in usable]


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _header(connection: HTTPConnection, name: str) -> str:
    return connection.headers.get(name, "").partition(",")[0].strip()
