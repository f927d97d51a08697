"""The drawing of the tracks, held against the engines' data."""

import math
import re

import pytest

from tests.engines.roads import drawn
from tests.support.road import open_road, show_road

TOP_RACE = drawn.TOP_RACE["harbour-lights"]
DYNAMIC_RACING = drawn.DYNAMIC_RACING["sakura-pass"]

SCENERY_OVER = """(points) => [...road.element.querySelectorAll("use")].flatMap((use) => {
  const { a: scale, e: left, f: top } = use.transform.baseVal.consolidate().matrix;
  const solid = [...document.querySelector(use.getAttribute("href")).children].filter(
    (part) => /^#(...|......)$/.test(part.getAttribute("fill")));
  const { width, height } = use.getBBox();
  const covers = ([x, y]) => {
    const at = { x: (x - left) / scale, y: (y - top) / scale };
    const near = Math.abs(at.x) < width && Math.abs(at.y) < height;
    return near && solid.some((part) => part.isPointInFill(at));
  };
  return points.filter(covers);
})"""

WATCH_A_MOVE = """async ([from, move, to]) => {
  const car = road.addCar("red");
  const seen = [];
  await new Promise((resolve) => new ResizeObserver(resolve).observe(road.element));
  car.put(from);
  const moving = car[move](to);
  const sprite = document.querySelector(".moving-car");
  const [animation] = sprite.getAnimations();
  for (let time = 0; time < animation.effect.getTiming().duration; time += 20) {
    animation.currentTime = time;
    const { x, y } = sprite.getBoundingClientRect();
    const at = new DOMPoint(x, y).matrixTransform(road.over.getScreenCTM().inverse());
    seen.push([at.x, at.y]);
  }
  await moving;
  const { e, f } = car.element.transform.baseVal.getItem(0).matrix;
  return [...seen, [e, f]];
}"""

TWO_FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"


@pytest.fixture
def page(open_page):
    return open_road(open_page(motion=True))


def poses(page, places):
    return page.evaluate("(all) => all.map((p) => road.pose(p)).map((p) => [p.x, p.y])", places)


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def asphalt(geometry):
    """Points all over the road, up to its edges."""
    return [
        (x + half * math.cos(angle), y + half * math.sin(angle))
        for _, (x, y), half in drawn.cross_sections(geometry, step=25)
        for angle in range(6)
    ]


@pytest.mark.parametrize("track", drawn.ALL_TRACKS)
def test_scenery_keeps_off_the_road(page, track):
    geometry = drawn.ALL_TRACKS[track].geometry()
    show_road(page, geometry)
    assert page.evaluate(SCENERY_OVER, [(x, x % 900) for x in range(0, 1600, 3)])
    assert page.evaluate(SCENERY_OVER, asphalt(geometry)) == []


def test_a_top_race_car_stands_in_the_middle_of_its_space_or_in_sight_off_the_road(page):
    for track in drawn.TOP_RACE.values():
        geometry = track.geometry()
        show_road(page, geometry)
        places = [{"space": space} for space in range(track.finish)]
        for space, at in zip(track.spaces, poses(page, places), strict=True):
            offset = drawn.lane_offset(geometry, space.lane)
            assert math.dist(at, drawn.point(geometry, (space.back + space.front) / 2, offset)) < 1
        road = list(drawn.cross_sections(geometry))
        for at in poses(page, [{**place, "verge": True} for place in places]):
            assert all(math.dist(at, middle) > half + 10 for _, middle, half in road)
            assert all(20 < at[axis] < geometry["size"][axis] - 20 for axis in (0, 1))


def test_spot_0_is_on_the_inside_of_the_coming_corner_on_every_lap(page):
    geometry, length = DYNAMIC_RACING.geometry(), DYNAMIC_RACING.length
    show_road(page, geometry)
    for corner in geometry["corners"]:
        along = (corner["space"] - 0.5) * drawn.lap(geometry) / length
        inside = drawn.point(geometry, along, corner["side"] * geometry["lane_width"] / 2)
        places = [{"space": corner["space"] - 1 + lap * length, "spot": 0} for lap in (-1, 0, 2)]
        assert all(math.dist(at, inside) < 1 for at in poses(page, places))


@pytest.mark.parametrize(("move", "start"), [("drive", -2), ("spin", 26)])
def test_a_car_follows_the_road_round_hairpins_to_its_place(page, move, start):
    geometry, end = DYNAMIC_RACING.geometry(), {"space": 18, "spot": 1}
    show_road(page, geometry)
    to = [end] if move == "drive" else end
    seen = page.evaluate(WATCH_A_MOVE, [{"space": start, "spot": 0}, move, to])
    road = list(drawn.cross_sections(geometry))
    assert all(any(math.dist(at, middle) < half for _, middle, half in road) for at in seen)
    assert math.dist(*seen[-2:]) < 5 < math.dist(seen[0], seen[-1])
    assert seen[-1] == pytest.approx(poses(page, [end])[0], abs=0.1)


def test_a_moving_car_changes_nothing_in_the_boards_drawing_on_its_way(page):
    show_road(page, TOP_RACE.geometry())
    page.evaluate(TWO_FRAMES)
    changed = page.evaluate(
        """async () => {
          const [car, changed] = [road.addCar(0), []];
          car.put({ space: 1 });
          const driving = car.drive([{ space: 9 }]);
          const observer = new MutationObserver((all) => changed.push(...all));
          observer.observe(road.over.ownerSVGElement, { subtree: true, attributes: true });
          await driving;
          return changed.map(({ attributeName }) => attributeName);
        }"""
    )
    assert changed == ["style"]
    assert page.locator(".moving-car").count() == 0


def test_putting_a_car_somewhere_ends_its_move(page):
    show_road(page, TOP_RACE.geometry())
    interrupted, still = page.evaluate(
        """async () => {
          const cars = [road.addCar(0), road.addCar(1)];
          cars[0].put({ space: 1 });
          const spin = cars[0].spin({ space: 9 });
          for (const car of cars) car.put({ parked: 2 });
          await spin;
          return cars.map((car) => car.element.getAttribute("transform"));
        }"""
    )
    assert interrupted == still


def test_putting_a_car_where_it_stands_changes_nothing_on_the_page(page):
    show_road(page, TOP_RACE.geometry())
    changes = page.evaluate(
        """() => {
          const [car, observer] = [road.addCar(0), new MutationObserver(() => {})];
          car.put({ space: 1 });
          observer.observe(road.element, { subtree: true, attributes: true, childList: true });
          return [1, 2].map((space) => {
            car.put({ space });
            return observer.takeRecords().length > 0;
          });
        }"""
    )
    assert changes == [False, True]


def test_a_flag_takes_clicks_from_beside_its_lane_but_none_from_its_neighbours(page):
    geometry = TOP_RACE.geometry()
    show_road(page, geometry)
    _, back, front = geometry["spaces"][geometry["grid"][0]]
    row = {lane: n for n, (lane, *ends) in enumerate(geometry["spaces"]) if ends == [back, front]}
    lane = min(row) + 1
    across = [
        drawn.point(geometry, (back + front) / 2, drawn.lane_offset(geometry, lane + step))
        for step in (-1.2, -0.9, 0.4, 0.6, 1.9, 2.2)
    ]
    hits = page.evaluate(
        """async ([spaces, points]) => {
          const { target } = await import("/static/games/top-race/track/markers.js");
          const [one, other] = spaces.map((space) => ({ space }));
          const flags = [[one, other], [other, one]].map(
            ([place, ...others]) => target(road, place, { others }));
          road.over.append(...flags);
          return points.map(([x, y]) => {
            const at = new DOMPoint(x, y).matrixTransform(road.over.getScreenCTM());
            return flags.findIndex((flag) => flag.contains(document.elementFromPoint(at.x, at.y)));
          });
        }""",
        [[row[lane], row[lane + 1]], across],
    )
    assert hits == [-1, 0, 0, 1, 1, -1]


def test_each_livery_wears_a_shape_of_its_own_and_no_digit(page):
    show_road(page, TOP_RACE.geometry())
    page.evaluate("for (let car = 0; car < 8; car++) road.addCar(car).put({ space: car })")
    shapes = page.locator("[data-car] [data-mark]").evaluate_all(
        "marks => marks.map((mark) => mark.getAttribute('d'))"
    )
    assert len(set(shapes)) == 8
    assert page.locator("[data-car] text").count() == 0


def test_a_cars_mark_stays_legible_on_a_small_board(page):
    show_road(page, TOP_RACE.geometry())
    page.evaluate("road.addCar(0).put({ space: 1 }); road.element.style.width = '480px'")
    page.evaluate(TWO_FRAMES)
    assert page.locator("[data-car] circle").bounding_box()["width"] > 10


@pytest.mark.parametrize("geometry", [TOP_RACE.geometry(), DYNAMIC_RACING.geometry()])
def test_name_tags_follow_their_cars_at_one_size_and_hide_no_car_or_tag(page, geometry):
    show_road(page, geometry)
    page.evaluate(
        """() => {
          window.cars = [0, 1, 2, 3, 4, 5].map((index) => road.addCar(index));
          for (const [index, car] of cars.entries()) {
            car.put({ space: index, spot: index % 2 });
            car.setName(`<b>Player ${index}`);
          }
        }"""
    )
    heights = set()
    for width, space in [(1000, 20), (2400, 40)]:
        page.evaluate("width => { road.element.style.width = `${width}px` }", width)
        page.evaluate("space => cars[5].drive([{ space, spot: 0 }])", space)
        page.emulate_media(reduced_motion="reduce")
        page.evaluate(TWO_FRAMES)
        tags, marks = (
            [each.bounding_box() for each in page.locator(selector).all()]
            for selector in (".car-name", "[data-car] circle")
        )
        heights |= {round(tag["height"]) for tag in tags}
        assert not any(overlap(a, b) for a in tags for b in tags + marks if a is not b)
        assert math.dist(*[(box["x"], box["y"]) for box in (tags[5], marks[5])]) < width / 7
    assert len(heights) == 1
    assert page.locator(".car-name").first.text_content() == "<b>Player 0"


def test_a_board_is_drawn_the_same_each_time_under_ids_of_its_own(page):
    boards = []
    for _ in range(2):
        show_road(page, TOP_RACE.geometry())
        boards.append(page.evaluate("road.element.outerHTML"))
    ids = re.compile(r"road-\d+")
    assert ids.sub("", boards[0]) == ids.sub("", boards[1])
    assert set(ids.findall(boards[0])).isdisjoint(ids.findall(boards[1]))
