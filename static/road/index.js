/**
 * The boards and cars of the racing games. It needs no stylesheet.
 *
 *     const road = createRoad(geometry);         // {thumbnail: true}: light, no signs or parking
 *     viewport.show(road.element, road.size);
 *     const car = road.addCar("red");            // or 0 to 7; {ghost: true} for a preview
 *     car.put({ space: 4 });                     // at once; ends any animation
 *     car.setName("Ann");                        // a tag that follows it, sized by --name-tag-size
 *     await car.drive([{ space: 7 }, { space: 9 }]);
 *     await car.spin({ space: 8 });
 *     await car.slide({ space: 8, verge: true }); // off the road, back on, or to {parked: 1}
 *
 * A place is `{space}` in Top Race, where `spaces.length` is past the finish, and `{space, spot}`
 * in Dynamic Racing, where any lap's spaces will do and `drive` needs only the destination.
 *
 * For a game's own markers, append to `road.under` (below the cars) or `road.over`, and use
 * `road.pose(place)`, `road.outline(place)` (path data) and `road.box(places)`, which also suits
 * `viewport.follow` and `road.crop`. All are in the units of `road.size`. The drawing and the cars
 * take no clicks and are hidden from screen readers, so make a marker of whatever can be chosen.
 */

/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./road.js").Road} Road */
/** @typedef {import("./car.js").Car} Car */

export { CARS, carIcon } from "./car-art.js";
export { createRoad } from "./road.js";
