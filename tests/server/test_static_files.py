"""How static files are encoded and cached, and what their imports are taken to be."""

import re
import threading
from urllib.parse import urljoin

import pytest

from app.web import assets, import_graph
from app.web.assets import STATIC, build_id


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("gzip, deflate", "gzip"),
        ("br;q=0, gzip;q=0.5", "gzip"),
        ("BR; q=1.0", "br"),
        ("gzip;q=0.0", None),
        ("", None),
    ],
)
async def test_a_file_comes_in_the_best_encoding_that_is_accepted(harness, accepted, encoding):
    response = await harness.http.get(
        f"/static/{build_id()}/lib/dom.js", headers={"accept-encoding": accepted}
    )
    assert response.headers.get("content-encoding") == encoding
    assert response.headers["vary"] == "accept-encoding"
    assert response.content == (STATIC / "lib/dom.js").read_bytes()


async def test_only_this_builds_files_may_be_cached(harness):
    current = await harness.http.get(f"/static/{build_id()}/lib/dom.js")
    assert "immutable" in current.headers["cache-control"]
    other = await harness.http.get("/static/old/lib/dom.js")
    assert (other.headers["cache-control"], other.text) == ("no-store", current.text)


async def test_a_file_is_compressed_once_and_off_the_event_loop(harness, monkeypatch):
    threads, compress = [], assets._ENCODERS["br"]

    def note_thread(content):
        threads.append(threading.current_thread().name)
        return compress(content)

    monkeypatch.setitem(assets._ENCODERS, "br", note_thread)
    assets._encode.cache_clear()
    for _ in range(2):
        await harness.http.get("/static/any/lib/dom.js", headers={"accept-encoding": "br"})
    assert threads == ["static-files_0"]


def test_the_import_graph_follows_statements_but_not_types_or_late_imports(tmp_path, monkeypatch):
    files = {
        "page/main.js": """import { a } from "./a.js";
import {
  b,
  c as d,
} from "../shared/b.js";
import "./effect.js";
export * from "./a.js";
export const text = "./string.js";
/** @import {Type} from "./types.js" */
const late = () => import("./late.js");""",
        "page/a.js": 'export { b as a } from "../shared/b.js";',
        "page/effect.js": "",
        "shared/b.js": 'import * as deep from "./deep.js";',
        "shared/deep.js": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(import_graph, "STATIC", tmp_path)
    assert sorted(import_graph.with_imports("page/main.js")) == sorted(files)


async def test_a_stylesheet_comes_with_its_imports_in_order_and_their_pictures_still_load(harness):
    address = f"/static/{build_id()}/room/index.css"
    served = (await harness.http.get(address)).text

    assert "@import" not in served
    in_order = ["room/side.css", "table/viewport.css", "rules/rules.css"]
    starts = [served.index((STATIC / name).read_text(encoding="utf-8")) for name in in_order]
    assert starts == sorted(starts)
    pictures = {urljoin(address, url) for url in re.findall(r'url\("([^"#]+)"\)', served)}
    assert f"/static/{build_id()}/brand/chevron.svg" in pictures
    for picture in pictures:
        assert (await harness.http.get(picture)).status_code == 200
