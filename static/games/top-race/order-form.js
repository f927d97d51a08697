/** The standing order of Top Race: a highest bid for each car. An `OrderForm`. */

import { h } from "../../lib/dom.js";
import { formatMoney, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { selectControl } from "../../lib/settings.js";
import { carTag } from "./icons.js";
import { stepsInHand } from "./selectors.js";
import { carName } from "./text/cars.js";

/** @import {View} from "./types.js" */
/** @typedef {{type: string, limits: Record<string, number>, most_cars: number}} Order */
/** @typedef {import("../../table/contract.js").OrderForm<View, Order>} Form */

const LIMIT_STEP = 10_000;

export const title = gettext("Your highest bids");

export const explanation = gettext(
  "You bid just enough to lead, up to a secret limit for each car. The steps are those on your cards.",
);

/** @type {Form["applies"]} */
export const applies = (view) => view.phase === "auction";

/** @type {Form["firstOrder"]} */
export const firstOrder = () => ({ type: "highest_bids", limits: {}, most_cars: 2 });

/** @type {Form["fields"]} */
export const fields = (view, order, change) => [
  ...view.grid
    .filter((car) => view.cars[car].price === null)
    .map((car) =>
      h(
        "div",
        { class: "order-row", style: { "--picture-size": "1rem" } },
        carTag(car),
        limitControl(view, car, order, change),
      ),
    ),
  selectControl(
    { label: gettext("Stop bidding once I own") },
    view.grid.map((_, index) => [index + 1, ngettext("{count} car", "{count} cars", index + 1)]),
    order.most_cars,
    (most_cars) => change({ most_cars }),
  ),
];

/** @type {(view: View, car: string, order: Order, change: (changes: Partial<Order>) => unknown) => Element} */
function limitControl(view, car, { limits }, change) {
  const { [car]: chosen = null, ...others } = limits;
  const length = Math.max(view.me?.cash ?? 0, chosen ?? 0) / LIMIT_STEP;
  const amounts = Array.from({ length }, (_, index) => (index + 1) * LIMIT_STEP);
  const steps = stepsInHand(view, car);
  return selectControl(
    {
      label: carName(car),
      help: ngettext("{count} step", "{count} steps", steps),
    },
    [
      [null, pgettext("highest bid", "Ask me")],
      [0, pgettext("highest bid", "Pass")],
      ...amounts.map((amount) => /** @type {[number, string]} */ ([amount, formatMoney(amount)])),
    ],
    chosen,
    (limit) => change({ limits: limit === null ? others : { ...others, [car]: limit } }),
  );
}
