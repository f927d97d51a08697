/**
 * The buttons for bidding and passing. Each sum keeps its own button for the whole auction, so a
 * rival's bid only disables buttons: it never changes what is under a finger, or moves the focus.
 * With more than the usual cash, as in a series, the sums scroll.
 */

import { moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { formatMoney, gettext, pgettext } from "../../../lib/i18n.js";
import { carObject } from "../text/cars.js";
import { formatShortMoney } from "../text/money.js";

/** @import {Prompt, TableHost} from "../../../table/contract.js" */
/** @import {Handlers, View} from "../types.js" */

/** The amount that stands for a pass. */
const PASS = 0;
/** A bid that skips more sums than this may be a mistaken tap, so it has to be confirmed. */
const MOST_SKIPPED_UNASKED = 4;
/** Long enough for a finger to see that the sum it was heading for has been outbid. */
const SCROLL_DELAY_MS = 900;

// Translators: a button that gives up bidding for this car.
const PASS_LABEL = pgettext("auction", "Pass");
/** @param {string} amount */
const bidLabel = (amount) => gettext("Bid {amount}", { amount });

/**
 * @param {TableHost} host
 * @param {Handlers} on
 */
export function createBidButtons(host, on) {
  /** @type {Prompt | null} */
  let prompt = null;
  /** @type {string | undefined} */
  let carOnSale;
  let scrollTimer = 0;
  /** @type {Map<number, HTMLElement>} by amount, from the pass to the highest bid ever offered */
  const buttons = new Map();
  const element = h("div", {
    class: "tr-bid-buttons",
    role: "group",
    "aria-label": gettext("Your bid"),
    onkeydown: moveFocusByArrows,
    // The group gets the automatic focus, since a stray Enter on any button would be binding.
    tabindex: -1,
    "data-autofocus": true,
  });
  addButton(PASS);

  /** @param {number} amount */
  function addButton(amount) {
    const label = amount === PASS ? PASS_LABEL : formatShortMoney(amount);
    const attributes = {
      class: amount === PASS ? "button tr-pass" : "button numeral",
      "aria-label": amount === PASS ? null : bidLabel(label),
      "data-key": amount,
      onclick: () => press(amount),
    };
    buttons.set(amount, element.appendChild(h("button", attributes, label)));
  }

  /**
   * Adds buttons up to the highest bid on offer, those for sums already outbid included.
   * @type {(amounts: number[], highBid: number) => void}
   */
  function addMissingButtons(amounts, highBid) {
    const [increment, highest] = [Math.min(...amounts) - highBid, Math.max(...amounts)];
    for (let amount = buttons.size * increment; amount <= highest; amount += increment) {
      addButton(amount);
    }
  }

  /** @param {number} amount */
  const actionIndex = (amount) =>
    prompt?.actions.findIndex((action) => (action.amount ?? PASS) === amount) ?? -1;

  /** @param {number} amount */
  async function press(amount) {
    const index = actionIndex(amount);
    if (!prompt || index < 0) return;
    const [action, { cash, may_pay }] = [prompt.actions[index], prompt.previews[index]];
    // The prompt lists the pass, and then the bids from the lowest.
    const skipped = index - 1;
    if (skipped > MOST_SKIPPED_UNASKED && !(await confirmBid(action.car, amount, cash))) return;
    if (may_pay && !(await confirmPass(may_pay))) return;
    on.send([action]);
  }

  /** @type {(car: string, amount: number, cashLeft: number) => Promise<boolean>} */
  function confirmBid(car, amount, cashLeft) {
    const question = gettext(
      "{amount} for {car_object} is well above the least you could bid. You would have {cash} left.",
      { amount: formatMoney(amount), car_object: carObject(car), cash: formatMoney(cashLeft) },
    );
    return host.confirm(question, bidLabel(formatMoney(amount)));
  }

  /** @param {number} price */
  function confirmPass(price) {
    const question = gettext("If everybody passes, you get this car for {price}.", {
      price: formatMoney(price),
    });
    return host.confirm(question, PASS_LABEL);
  }

  /**
   * If none of these buttons is in sight, bring the first to the second row, clear of the pass.
   * @param {HTMLElement[]} wanted
   */
  function scrollToAny(wanted) {
    const frame = element.getBoundingClientRect();
    const boxes = wanted.map((control) => control.getBoundingClientRect());
    if (
      !boxes.length ||
      boxes.some(({ top, bottom }) => top >= frame.top && bottom <= frame.bottom)
    )
      return;
    element.scrollBy(0, boxes[0].top - frame.top - boxes[0].height);
  }

  /** @type {(amounts: number[]) => HTMLElement[]} */
  const buttonsFor = (amounts) => amounts.flatMap((amount) => buttons.get(amount) ?? []);

  /** @type {(view: View, newPrompt: Prompt | null, hintedAmount?: number) => void} */
  function render({ auction, seat }, newPrompt, hintedAmount) {
    prompt = newPrompt;
    const amounts = prompt?.actions.flatMap(({ amount }) => amount ?? []) ?? [];
    addMissingButtons(amounts, auction?.bid ?? 0);
    for (const [amount, control] of buttons) {
      const enabled = actionIndex(amount) >= 0;
      control.ariaDisabled = String(!enabled);
      control.tabIndex = enabled ? 0 : -1;
      control.classList.toggle("primary", enabled && amount === hintedAmount);
      control.classList.toggle("high-bid", auction?.bidder === seat && amount === auction?.bid);
    }
    if (auction?.car !== carOnSale) element.scrollTop = 0;
    carOnSale = auction?.car;
    clearTimeout(scrollTimer);
    if (hintedAmount && amounts.includes(hintedAmount)) scrollToAny(buttonsFor([hintedAmount]));
    else scrollTimer = setTimeout(scrollToAny, SCROLL_DELAY_MS, buttonsFor(amounts));
  }

  return { element, render };
}
