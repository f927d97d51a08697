"""Connections and uploads that stall, flood or are very large."""

import asyncio
import json
import socket

import pytest

from app.web import bodies, protocol, server, uploads
from tests.server.harness import eventually
from tests.support.records import recorded

RECORD = recorded("black-friday", 2)
LARGE = json.dumps(RECORD).encode() + b" " * (2 * uploads.SMALL_RECORD_BYTES)


@pytest.fixture
async def open_connection(harness):
    writers = []

    async def open_(sent):
        reader, writer = await asyncio.open_connection("127.0.0.1", harness.port)
        writers.append(writer)
        writer.write(sent)
        return reader

    yield open_
    for writer in writers:
        writer.transport.abort()


def upload_that_stops_after(body):
    header = f"POST /api/records HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body) + 1}\r\n\r\n"
    return header.encode() + body


@pytest.mark.parametrize("sent", [b"", b"\r\n", b"GET / HTTP/1.1\r\nHost: ha"], ids=repr)
async def test_a_connection_without_a_whole_header_is_closed(open_connection, monkeypatch, sent):
    monkeypatch.setattr(protocol, "HEADER_SECONDS", 0.05)
    assert await (await open_connection(sent)).read() == b""


async def test_the_limit_on_headers_closes_no_socket(harness, monkeypatch):
    monkeypatch.setattr(protocol, "HEADER_SECONDS", 0.5)
    (ann,) = await harness.lobby(1)
    await asyncio.sleep(0.6)
    await ann.do("chat", text="still here")


def test_idle_connections_outlast_the_two_minutes_for_which_caddy_reuses_them():
    assert server.KEEP_ALIVE_SECONDS > 120


async def test_nagle_s_algorithm_is_off_without_uvloop(harness):
    await harness.lobby(1)
    for connection in harness._server.server_state.connections:
        peer = connection.transport.get_extra_info("socket")
        assert peer.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


async def test_a_flood_of_pings_drops_that_socket_alone(harness):
    ann, ben = await harness.table()
    await (await ben.socket.ping())
    masked_empty_ping = b"\x89\x80\0\0\0\0"
    ben.socket.transport.write(masked_empty_ping * 1000)
    await ben.until(lambda: ben.closed)
    await ann.act()


async def test_stalled_uploads_hold_up_no_ordinary_record(harness, open_connection):
    for body in 4 * [b"{", LARGE]:
        await open_connection(upload_that_stops_after(body))
    checker = harness.app.state.shared.records
    await eventually(lambda: checker._large_records == uploads.LARGE_RECORDS_AT_ONCE)
    assert (await harness.http.post("/api/records", json=RECORD)).json() == RECORD
    assert (await harness.http.post("/api/records", content=LARGE)).json()["code"] == "busy"


async def test_a_silent_upload_is_given_up(open_connection, monkeypatch):
    monkeypatch.setattr(bodies, "SILENCE_SECONDS", 0.05)
    reader = await open_connection(upload_that_stops_after(b"{"))
    assert b" 422 " in await reader.readline()


async def test_a_large_record_is_checked_in_another_process(harness, monkeypatch):
    monkeypatch.setattr(uploads, "read_record", None)
    assert (await harness.http.post("/api/records", content=LARGE)).json() == RECORD
    unknown = LARGE.replace(b"black-friday", b"snakes")
    refused = (await harness.http.post("/api/records", content=unknown)).json()
    assert (refused["code"], refused["args"]["reason"]) == ("bad_record", "unknown_game")
