/** Working with the cards of a hand, which are picked by their places in it. */

/** @type {(some: string[], all: string[]) => boolean} */
export const within = (some, all) => placesOf(some, all).length === some.length;

/**
 * Where these cards are in a hand. A card that is not there is left out.
 * @type {(cards: string[], hand: string[]) => number[]}
 */
export function placesOf(cards, hand) {
  /** @type {number[]} */
  const places = [];
  for (const card of cards) {
    const place = hand.findIndex((each, at) => each === card && !places.includes(at));
    if (place >= 0) places.push(place);
  }
  return places;
}

/** How many cards fit across a phone. */
export const ROOM = 7;

/** These lie at the end of the hand, after the upgrades. */
const LAST = ["stress", "turbo"];

/** @type {((card: string) => boolean)[]} which cards share a stack with their twins, fewest first */
const STACKINGS = [() => false, (card) => card === "turbo", () => true];

/**
 * The places that share each card on the screen. Cooling and spins can swell a hand beyond what a
 * phone has room for. Its Turbo then lies in one stack, and if that is not enough, so do all twins.
 * @type {(hand: string[]) => number[][]}
 */
export function stacksOf(hand) {
  const places = [...hand.keys()];
  const layouts = STACKINGS.map((stacked) =>
    hand.flatMap((card, place) => {
      if (!stacked(card)) return [[place]];
      return hand.indexOf(card) === place ? [places.filter((each) => hand[each] === card)] : [];
    }),
  );
  const stacks = layouts.find((each) => each.length <= ROOM) ?? layouts[layouts.length - 1];
  return stacks.sort(([one], [other]) => LAST.indexOf(hand[one]) - LAST.indexOf(hand[other]));
}
