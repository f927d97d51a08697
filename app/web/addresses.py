"""Where a request comes from, and where others can reach this server."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from app.refusal import Refusal

# Bridges and tunnels that lead to containers on this machine, not to anybody's phone.
_INTERNAL_INTERFACES = ("docker", "br-", "veth", "virbr", "podman", "cni", "lxc", "lxd")
_DEFAULT_PORTS = {"http": 80, "https": 443}
_CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")
_DOCUMENTATION_ADDRESS = ("198.51.100.1", 9)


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
        port = site.port or _DEFAULT_PORTS[site.scheme]
        # A proxy may pass the host's name on without its port, or with the default one.
        name = site.netloc.removesuffix(f":{port}")
        own = {name, f"{name}:{port}"} - {""}
    except (ValueError, KeyError):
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
    scheme, host = connection.scope["scheme"], public_host(connection)
    port = _header(connection, "x-forwarded-port")
    if port.isdecimal() and not re.search(r":\d+$", host):
        host += f":{port}"
    prefix = f"/{_header(connection, 'x-forwarded-prefix').strip('/')}".rstrip("/")
    return f"{scheme}://{host.removesuffix(f':{_DEFAULT_PORTS[scheme]}')}{prefix}{path}"


def network_origins(host: str, port: int) -> list[str]:
    """Where the local network reaches a server that listens on `host`."""
    if is_loopback(host):
        return []
    if host not in ("0.0.0.0", "::"):
        return [origin_of(host, port)]
    if in_container():
        return []
    addresses = [
        ip_address(address.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(_INTERNAL_INTERFACES)
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [one for one in addresses if not one.is_loopback and not one.is_link_local]
    first = _default_route_address()
    usable.sort(key=lambda address: str(address) != first)
    return [origin_of(str(address), port) for address in usable]


def in_container() -> bool:
    """A container's own addresses are of no use to anybody outside it."""
    return any(Path(mark).exists() for mark in _CONTAINER_MARKS)


def _default_route_address() -> str | None:
    """Connecting a UDP socket chooses its route, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_DOCUMENTATION_ADDRESS)
        return str(probe.getsockname()[0])
    return None


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _header(connection: HTTPConnection, name: str) -> str:
    return connection.headers.get(name, "").partition(",")[0].strip()
