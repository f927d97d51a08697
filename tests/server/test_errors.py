"""An error has its values in `args`, and the page has words for every error that it can meet."""

import ast
import re

from tests.support.processes import ROOT

# The pages never send what causes these.
ONLY_FOR_PROGRAMS = {
    *(
        "bad_command",
        "bad_frame",
        "bad_option",
        "bad_order",
        "bad_request",
        "hello_first",
        "hello_timeout",
    ),
    *("id_reused", "not_found", "unknown_colour", "unknown_command", "unknown_game"),
    "wrong_method",
    "push_off",
}
# These replace the whole page, with a text from templates/causes.html.
WHOLE_PAGE = {"newer_format", "no_such_replay", "no_such_room", "room_damaged"}
# The page sees only the close code of this one, and says that the server is busy.
BY_CLOSE_CODE = {"too_many_sockets"}


def refusals():
    """The code and, if it is a constant, the reason of each `Refusal` that the server raises."""
    for path in (ROOT / "app").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            match call:
                case ast.Call(ast.Name("Refusal"), [ast.Constant(code), *_], keywords):
                    reasons = (each.value for each in keywords if each.arg == "reason")
                    yield code, next(reasons, ast.Constant(None))


def test_the_page_has_words_for_every_refusal():
    script = (ROOT / "static/lib/errors.js").read_text("utf-8")
    worded = set(re.findall(r'^  "?([a-z_:]+)"?: \(', script, re.MULTILINE))
    unworded = set()
    for code, reason in refusals():
        if isinstance(reason, ast.Constant):
            known = worded & {code, f"{code}:{reason.value}"}
        else:
            known = {key for key in worded if key.partition(":")[0] == code}
        if not known:
            unworded.add(code)
    assert unworded - ONLY_FOR_PROGRAMS - BY_CLOSE_CODE == WHOLE_PAGE
    causes = (ROOT / "templates/causes.html").read_text("utf-8")
    assert all(code in causes for code in WHOLE_PAGE)


async def test_a_socket_s_error_has_its_values(harness):
    ann, ben = await harness.lobby()
    frame = (await ben.refusal("join", name="Ann")).frame
    assert (frame["code"], frame["args"]) == ("name_taken", {"name": "Ann", "member": ann.id})
    assert "Ann" in frame["message"]


async def test_braces_in_a_player_s_text_stay_text(harness):
    ann, ben = await harness.lobby()
    await ann.do("join", name="{limit} {0")
    assert "{limit} {0" in (await ben.refusal("join", name="{limit} {0")).message


async def test_a_refusal_by_the_rules_has_its_reason(harness):
    ann, _ = await harness.table()
    refused = await ann.refusal("act", prompt=ann.prompt["id"], action={"type": "play", "card": 99})
    assert refused.code == "illegal_action"
    assert refused.frame["args"] == {"reason": "no_card", "cards": [1, 2, 3, 4, 5]}


async def test_an_api_error_has_its_values(harness):
    body = (await harness.http.post("/api/records", content=b"{}")).json()
    assert (body["code"], body["args"]["reason"]) == ("bad_record", "damaged")
    assert body["args"]["damage"] == "not_a_record"
