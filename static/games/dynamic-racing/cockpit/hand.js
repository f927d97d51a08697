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

/**
 * The places that share each card on the screen. Cooling can swell a hand beyond what a phone has
 * room for, so its Turbo then lies in one stack.
 * @type {(hand: string[]) => number[][]}
 */
export function stacksOf(hand) {
  const places = [...hand.keys()];
  const stacked = places.filter((place) => hand.length > ROOM && hand[place] === "turbo");
  const single = places.filter((place) => !stacked.includes(place)).map((place) => [place]);
  return stacked.length ? [...single, stacked] : single;
}
