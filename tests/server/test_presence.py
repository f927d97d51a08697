import asyncio
from types import SimpleNamespace

from app.live import hub
from app.live.presence import Presence
from app.live.projection import Viewer
from tests.server.harness import eventually


async def test_a_slow_renewal_does_not_bring_back_somebody_who_has_gone():
    async def lease(*_):
        await asyncio.sleep(0)
        return []

    presence = Presence("CODE", SimpleNamespace(lease=lease), 10)
    await asyncio.gather(presence.renew(["ann", "ben"]), presence.renew(["ann"]))
    projection = SimpleNamespace(viewers={name: Viewer(name, None) for name in ("ann", "ben")})
    assert presence.online(projection) == ["ann"]


async def test_a_newcomer_hears_that_a_brief_visitor_has_gone(harness, monkeypatch):
    ann, ben = await harness.lobby()
    await ben.close()
    await ann.until(lambda: ann.presence["online"] == [ann.id])
    room = harness.worker.hubs[ann.code]
    monkeypatch.setattr(hub, "PRESENCE_DELAY_SECONDS", 600)
    visit = await harness.connect(ann.code, ben.token)
    tab = await harness.connect(ann.code, ann.token)
    assert tab.presence["online"] == [ann.id, ben.id]
    await visit.close()
    await eventually(lambda: room.sockets == 2)
    await room.check()
    await tab.catch_up()
    assert tab.presence["online"] == [ann.id]
