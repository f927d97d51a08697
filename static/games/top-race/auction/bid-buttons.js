/**
 * The sums to bid. Each has its own button for the whole auction, so a rival's bid can only put a
 * sum out of use: it never changes what is under a finger, or which button has the focus.
 */

import { moveFocusByArrows, screenReaderText } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { words } from "../words.js";

/** @import {Prompt, TableHost} from "../../../table/contract.js" */

/** A bid that skips more rungs than this may be a slip of the finger. */
const BOLD_RUNGS = 4;

/**
 * @param {TableHost} host
 * @param {import("../types.js").Gestures} on
 */
export function createLadder(host, on) {
  /** @type {Prompt | null} */
  let offer = null;
  /** @type {Map<number, HTMLElement>} by sum, from the pass at 0 to the most ever on offer */
  const rungs = new Map();
  // The group takes a spare focus, since Enter on any of its buttons would be binding.
  const group = {
    role: "group",
    tabindex: -1,
    "data-autofocus": true,
    onkeydown: moveFocusByArrows,
  };
  const element = h("div", { class: "tr-bid-buttons", "aria-label": words.auction.bids, ...group });
  addRung(0);

  /** @param {number} amount */
  function addRung(amount) {
    const button = h(
      "button",
      {
        class: `button ${amount ? "numeral" : "tr-pass"}`,
        "data-key": amount,
        // The second half of a double click would land on the next car.
        onclick: (event) => event.detail < 2 && press(amount),
        onkeydown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
      },
      amount ? [screenReaderText(words.auction.verb), words.thousands(amount)] : words.auction.pass,
    );
    rungs.set(amount, element.appendChild(button));
  }

  /**
   * The least bid on offer is one rung above the high bid, which gives the sums that have gone too.
   * @type {(amounts: number[], highBid: number) => void}
   */
  function extend(amounts, highBid) {
    const [step, top] = [Math.min(...amounts) - highBid, Math.max(...amounts)];
    for (let amount = rungs.size * step; amount <= top; amount += step) addRung(amount);
  }

  /** @param {number} amount */
  const indexOf = (amount) => offer?.actions.findIndex((it) => (it.amount ?? 0) === amount) ?? -1;

  /** @param {number} amount */
  async function press(amount) {
    const index = indexOf(amount);
    if (!offer || index < 0) return;
    const [action, { cash, may_pay: price }] = [offer.actions[index], offer.previews[index]];
    const { sure, bid, mayPay, pass } = words.auction;
    const bold = index > BOLD_RUNGS + 1;
    if (bold && !(await host.confirm(sure(action.car, amount, cash), bid(amount)))) return;
    if (price && !(await host.confirm(mayPay(price), pass))) return;
    on.send([action]);
  }

  return {
    element,

    /** @type {(view: import("../types.js").View, prompt: Prompt | null, hint?: number) => void} */
    show({ auction, seat }, prompt, hint) {
      offer = prompt;
      extend(prompt?.actions.flatMap(({ amount }) => amount ?? []) ?? [], auction?.bid ?? 0);
      rungs.forEach((button, amount) => {
        const usable = indexOf(amount) >= 0;
        button.ariaDisabled = String(!usable);
        button.tabIndex = usable ? 0 : -1;
        button.classList.toggle("primary", usable && amount === hint);
        button.classList.toggle("high-bid", auction?.bidder === seat && amount === auction?.bid);
      });
    },
  };
}
