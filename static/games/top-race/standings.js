/** Who is ahead: a seat's piece, the television's standings and the replay's chart. */

import { formatOrdinal, gettext } from "../../lib/i18n.js";
import { seatColour } from "../../lib/names.js";
import { carPiece, chartLine } from "../../road/markers.js";
import { helmetIcon } from "./icons.js";
import { CARS, carsOf } from "./selectors.js";
import { carName, HOME_LABEL, OFF_ROAD_LABEL } from "./text/cars.js";
import { formatShortMoney } from "./text/money.js";

/** @import {Game} from "./types.js" */

/** @type {Game["piece"]} */
export function piece(view, seat) {
  const [car] = carsOf(view, seat);
  if (car) return carPiece(car);
  // Where cars are owned, a coloured helmet would be mistaken for the car of that colour.
  return helmetIcon(view.options.stockmarket ? seatColour(seat) : "var(--paper)");
}

/** @type {Game["standings"]} */
export const standings = (view, names) =>
  view.order.map((car, index) => {
    const { owner, off, space, price } = view.cars[car];
    const [share, odds] = [view.prices?.[car], view.odds?.[car]];
    const owned = owner !== null;
    const details = [
      off && OFF_ROAD_LABEL,
      space === null && HOME_LABEL,
      owned && carName(car),
      owned && price && gettext("cost {price}", { price: formatShortMoney(price) }),
      share && gettext("{price} a share", { price: formatShortMoney(share) }),
      odds && gettext("odds ×{odds}", { odds }),
    ];
    return {
      id: car,
      seat: owner,
      piece: carPiece(car),
      label: owned ? names[owner] : carName(car),
      value: formatOrdinal(index + 1),
      detail: details.filter(Boolean).join(" · "),
    };
  });

/** @type {Game["progress"]} */
export const progress = ({ order, played }) => ({
  title: gettext("Places through the race"),
  timeLabel: gettext("Cards played"),
  time: played.flat().length,
  lowIsGood: true,
  series: CARS.map(({ name }) => ({
    label: carName(name),
    ...chartLine(name),
    value: order.indexOf(name) + 1,
  })),
});
