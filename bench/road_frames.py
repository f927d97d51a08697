"""What a frame costs while six cars drive at once: `python -m bench.road_frames`."""

# The test tools that this borrows have no annotations.
# mypy: allow-untyped-calls

from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.engines.roads.drawn import ALL_TRACKS
from tests.support import chromium
from tests.support.road import open_road, show_road

DRIVE = """async () => {
  const cars = api.CARS.map((_, index) => road.addCar(index));
  cars.forEach((car, index) => car.put({ space: 3 * index, spot: 0 }));
  const route = (from) => Array.from({ length: 12 }, (_, i) => ({ space: from + 3 + 3 * i }));
  let [frames, driving] = [0, true];
  const count = () => driving && requestAnimationFrame(count) && frames++;
  count();
  await Promise.all(cars.map((car) => car.drive(route(car.place.space))));
  driving = false;
  return frames;
}"""


def measure(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> Any:
        """The main thread's CPU time so far, in milliseconds."""
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(m["value"] for m in metrics if m["name"] == "TaskDuration")

    for name, track in ALL_TRACKS.items():
        start = busy()
        show_road(page, track.geometry())
        page.screenshot()
        drawn = busy()
        frames = page.evaluate(DRIVE)
        print(f"{name:15} board {drawn - start:4.0f} ms, frame {(busy() - drawn) / frames:.1f} ms")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        measure(open_road(chromium.new_page(browser, motion=True)))
        browser.close()
