/** What each of Top Race's moves is called. */

import { formatMoney, gettext, ngettext } from "../../../lib/i18n.js";
import { cardName, carObject, shareList } from "../text/cars.js";
import { cardOf } from "./facts.js";

/** @type {import("./types.js").Review["nameMove"]} */
export function nameMove({ action, preview }, { view }) {
  const args = { car_object: carObject(action.car ?? preview.car) };
  switch (action.type) {
    case "bid":
      return gettext("Bid {amount} for {car_object}", {
        ...args,
        amount: formatMoney(action.amount),
      });
    case "pass":
      return gettext("Pass on {car_object}", args);
    case "play":
      return cardName(cardOf(view, action));
    case "wild":
      return gettext("Use the wild for {car_object}", args);
    case "force_off":
      return gettext("Force {car_object} off", args);
    case "bet":
      return gettext("Bet on {car_object}", args);
    case "trade":
      return action.buy.length
        ? gettext("Buy {bought}, sell {sold}", {
            bought: shareList(action.buy),
            sold: shareList(action.sell),
          })
        : gettext("No trade");
    default:
      return preview.to_go
        ? ngettext(
            "Drive {car_object} to {count} step from the finish",
            "Drive {car_object} to {count} steps from the finish",
            preview.to_go,
            args,
          )
        : gettext("Drive {car_object} across the line", args);
  }
}
