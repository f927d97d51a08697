/**
 * Translation, and numbers and lists in the page's language.
 *
 * A message's id is its English text, given as a string literal so that it can be extracted. It
 * holds `{name}` placeholders, which are filled from `args`. See docs/translating.md.
 */

/** @typedef {Record<string, string | number>} Args numbers are formatted for the language */
/**
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} messages by id; an array holds plural forms
 * @property {(count: number) => number} pluralForm the index of the form for a count
 */

/** Joins a context to a message id, as in every gettext catalogue. */
const CONTEXT_SEPARATOR = "\x04";
const PLACEHOLDER = /\{(\w+)\}/g;

/** The page's language, as a BCP 47 tag. */
export const language = document.documentElement.lang || "en-GB";

/** @type {Catalogue} */
let catalogue = { messages: {}, pluralForm: () => 0 };

/**
 * Set the translations. A page in any language but English loads a module that calls this ahead of
 * its own, so messages can be looked up at a module's top level.
 * @param {Catalogue} translations
 */
export function installCatalogue(translations) {
  catalogue = translations;
}

/** @type {(message: string, args?: Args) => string} */
export const gettext = (message, args) => interpolate(singular(message, message), args);

/**
 * Like `gettext`, with a context that tells apart messages that are the same in English.
 * @type {(context: string, message: string, args?: Args) => string}
 */
export const pgettext = (context, message, args) =>
  interpolate(singular(context + CONTEXT_SEPARATOR + message, message), args);

/**
 * Choose a plural form by `count`, which also fills `{count}`.
 * @type {(one: string, many: string, count: number, args?: Args) => string}
 */
export const ngettext = (one, many, count, args) =>
  interpolate(plural(one, one, many, count), { count, ...args });

/** @type {(context: string, one: string, many: string, count: number, args?: Args) => string} */
export const npgettext = (context, one, many, count, args) =>
  interpolate(plural(context + CONTEXT_SEPARATOR + one, one, many, count), { count, ...args });

/**
 * Translate a label that a game's engine declares and the API sends in English: a track's name, say.
 * @param {string} label
 */
export const translateLabel = (label) => singular(label, label);

/**
 * Fill a translated message's placeholders with elements as well as text. Pass all the arguments
 * here, and none to `gettext`: `withElements(gettext("Pay {price}"), { price: h("b", {}, sum) })`.
 * @param {string} message
 * @param {Record<string, string | number | Node>} args
 * @returns {(string | Node)[]} children for `h` or `fill`
 */
export function withElements(message, args) {
  // Splitting on a pattern with a group puts the placeholders' names at the odd indexes.
  return message
    .split(PLACEHOLDER)
    .map((part, index) => (index % 2 ? args[part] : part))
    .map((part) => (typeof part === "number" ? formatNumber(part) : part))
    .filter((part) => part !== "");
}

/** @type {Map<string, Intl.NumberFormat>} by options, since making one is slow */
const numberFormats = new Map();

/**
 * Format a number, with a true minus sign.
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options] such as `signDisplay` or `style: "percent"`
 */
export function formatNumber(number, options = {}) {
  const key = JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(language, options);
  numberFormats.set(key, format);
  return format.format(number).replace("-", "−");
}

/**
 * Format an estimate from 0 to 1, which is never rounded to a certainty.
 * @param {number} chance
 */
export const formatChance = (chance) =>
  formatNumber(Math.min(Math.max(chance, 0.01), 0.99), { style: "percent" });

/**
 * Format whole dollars.
 * @param {number} amount
 * @param {Intl.NumberFormatOptions} [options]
 */
export const formatMoney = (amount, options) =>
  formatNumber(amount, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: 0,
    maximumFractionDigits: 0,
    ...options,
  });

/**
 * Join items: "A, B and C", or with `type: "disjunction"`, "A, B or C".
 * @param {string[]} items
 * @param {Intl.ListFormatOptions} [options]
 */
export const formatList = (items, options) => new Intl.ListFormat(language, options).format(items);

/**
 * Join facts: "2nd, home". `Intl`'s list of units will not do, since it has an "and" in some languages.
 * @param {string[]} items
 */
export const joinWithCommas = (items) => items.join(", ");

const ordinalRules = new Intl.PluralRules(language, { type: "ordinal" });

/**
 * Format a place in a ranking: "1st". Ordinals agree with their noun in many languages, so any
 * other ordinal, such as a gear's, needs a message of its own.
 * @param {number} place
 */
export function formatOrdinal(place) {
  switch (ordinalRules.select(place)) {
    case "one":
      // Translators: a place in a ranking. The context is the number's CLDR ordinal category.
      return pgettext("ordinal: one", "{place}st", { place });
    case "two":
      return pgettext("ordinal: two", "{place}nd", { place });
    case "few":
      return pgettext("ordinal: few", "{place}rd", { place });
    default:
      return pgettext("ordinal: other", "{place}th", { place });
  }
}

/** @type {(id: string, english: string) => string} */
function singular(id, english) {
  const translation = catalogue.messages[id];
  return typeof translation === "string" ? translation : english;
}

/** @type {(id: string, one: string, many: string, count: number) => string} */
function plural(id, one, many, count) {
  const forms = catalogue.messages[id];
  if (Array.isArray(forms)) return forms[catalogue.pluralForm(Math.abs(count))];
  return Math.abs(count) === 1 ? one : many;
}

/**
 * Fill placeholders. One without an argument is left for `withElements`.
 * @type {(message: string, args?: Args) => string}
 */
function interpolate(message, args = {}) {
  return message.replace(PLACEHOLDER, (placeholder, name) => {
    const value = args[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}
