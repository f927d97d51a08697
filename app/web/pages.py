"""The pages, and the files that they load."""

import gzip
import io
from functools import partial

import orjson
import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.live.cached_room import REPLAYS_KEPT
from app.live.summaries import load_history
from app.refusal import Refusal
from app.rooms.codes import read_code
from app.web.assets import CACHE_IMMUTABLE, GzippedBody, no_such_file, static_response
from app.web.bodies import read_body
from app.web.games import describe_game
from app.web.languages import browser_module, languages
from app.web.links import replay_in, seat_fragment
from app.web.rendering import page
from app.web.state import AppState, CurrentState

router = APIRouter()
# Chat programs ask with HEAD before they unfurl a link.
get = partial(router.api_route, methods=["GET", "HEAD"])

_MAX_LINK_LENGTH = 300


@get("/")
async def home(request: Request, state: CurrentState) -> Response:
    return page(request, state, "home.html")


@get("/join")
async def join(request: Request, state: CurrentState, code: str = "") -> Response:
    if replay_id := replay_in(code):
        return RedirectResponse(f"replays/{replay_id}", 303)
    return RedirectResponse(f"r/{await state.find_code(request, code)}{seat_fragment(code)}", 303)


@get("/r/{code}")
async def room(request: Request, code: str, state: CurrentState) -> Response:
    found = await state.find_room(request, code)
    if fragment := seat_fragment(code):
        return RedirectResponse(found.code + fragment, 303)
    host = found.members.get(found.host)
    game = describe_game(found.game)
    return page(request, state, "room.html", room=found, game=game, host_name=host and host.name)


@get("/r/{code}/tv")
async def television(request: Request, code: str, state: CurrentState) -> Response:
    found = await state.find_room(request, code)
    return page(request, state, "tv.html", room=found, game=describe_game(found.game))


@get("/r/{code}/history")
async def history(request: Request, code: str, state: CurrentState) -> Response:
    found = await state.find_room(request, code)
    past = await load_history(state.services, found)
    return page(request, state, "history.html", room=found, history=past, games_kept=REPLAYS_KEPT)


@get("/r/{code}/qr.svg")
async def qr_code(request: Request, code: str, state: CurrentState, link: str = "") -> Response:
    found = await state.find_code(request, code)
    return _qr_code(link, found).response(request, "private, max-age=3600")


@router.post("/r/{code}/qr.svg")
async def private_qr_code(request: Request, code: str, state: CurrentState) -> Response:
    """The link comes in the body, since a seat's token must appear in no address or log."""
    found = await state.find_code(request, code)
    link = (await read_body(request, _MAX_LINK_LENGTH)).decode(errors="replace")
    return _qr_code(link, found).response(request, "no-store")


def _qr_code(link: str, code: str) -> GzippedBody:
    is_link = link.startswith(("http://", "https://")) and len(link.encode()) <= _MAX_LINK_LENGTH
    if not is_link or read_code(link) != code:
        raise Refusal("bad_request", "The 'link' must be a link to this room.")
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", omitsize=True, light="#fff", border=3)
    return GzippedBody.of(picture.getvalue(), "image/svg+xml")


@get("/rules/{game}")
async def rules(request: Request, game: str, state: CurrentState) -> Response:
    described = describe_game(game)
    return page(request, state, f"rules/{game}.html", game=described)


@get("/replays")
async def open_record(request: Request, state: CurrentState) -> Response:
    return page(request, state, "replay.html", replay_id=None, game=None)


@get("/replays/{replay_id}")
async def replay(request: Request, replay_id: str, state: CurrentState) -> Response:
    record = orjson.loads(gzip.decompress(await state.find_replay(replay_id)))
    game = describe_game(record["game"])
    return page(request, state, "replay.html", replay_id=replay_id, game=game)


@get("/static/{build}/messages/{language}.js")
async def messages(request: Request, build: str, language: str, state: CurrentState) -> Response:
    if language not in languages():
        raise no_such_file()
    return browser_module(language).response(request, _cache_control(build, state))


@get("/static/{build}/{name:path}")
async def static(request: Request, build: str, name: str, state: CurrentState) -> Response:
    return await static_response(request, name, _cache_control(build, state))


def _cache_control(build: str, state: AppState) -> str:
    # During an upgrade another build's page may ask. It must not keep our file as its own.
    return CACHE_IMMUTABLE if build == state.services.build else "no-store"
