export const words = {
  close: "Close",
  cancel: "Cancel",
  sure: "Are you sure?",
};

const PLACES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS[PLACES.select(place)] ?? "th"}`;

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * @param {number} count
 * @param {string} one
 */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
