/** Runs in a page. A board can be zoomed, so what is drawn on it is left out. */

const SMALLEST_TEXT_PX = 11;
const SMALLEST_TARGET_PX = 44;
const CONTROLS = "a[href], button, input, select, summary";

const nameOf = (element) => [element.localName, ...element.classList].join(".");

function ancestorsOf(element) {
  const parent = element.parentElement;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The lettering of a card is part of its picture, and can be magnified or opened. */
const isArt = (element) => Boolean(element.parentElement?.closest(".card"));

const isSeen = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
  [element, ...ancestorsOf(element)].every(
    (each) => getComputedStyle(each).clipPath !== "inset(50%)",
  );

const hasText = (element) =>
  [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

function scrollsSideways(element) {
  // A hand too long for the screen scrolls, so that each card stays large enough to tap.
  if (element.querySelector(":scope > button > .card")) return false;
  const scrolls =
    element === document.documentElement || getComputedStyle(element).overflowX === "auto";
  return scrolls && element.scrollWidth > element.clientWidth + 1 && "scrolls sideways";
}

function sticksOut(element) {
  if (!hasText(element) && !element.matches(CONTROLS)) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const around = ancestorsOf(element).map((each) => getComputedStyle(each));
  const across = around.every((style) => style.overflowX !== "auto" && style.textOverflow === "clip");
  const down =
    document.documentElement.scrollHeight <= innerHeight &&
    around.every((style) => !["auto", "clip"].includes(style.overflowY));
  const out =
    (across && (left < -1 || right > innerWidth + 1)) ||
    (down && (top < -1 || bottom > innerHeight + 1));
  return out && "sticks out of the screen";
}

function spillsOver(element) {
  const spills = element.matches("button") && element.scrollWidth > element.clientWidth + 4;
  return spills && !element.querySelector(".card") && "is too narrow for its contents";
}

function hasTinyText(element) {
  const size = Number.parseFloat(getComputedStyle(element).fontSize);
  return hasText(element) && size < SMALLEST_TEXT_PX && `has text of ${size.toFixed(1)} px`;
}

function isSmallTarget(element) {
  const { display, pointerEvents } = getComputedStyle(element);
  // A link within a sentence is as large as its words.
  if (!element.matches(CONTROLS) || display === "inline" || pointerEvents === "none") return false;
  const { offsetWidth: width, offsetHeight: height } = element.closest("label") ?? element;
  return Math.min(width, height) < SMALLEST_TARGET_PX && `is a target of ${width}x${height} px`;
}

// biome-ignore lint/correctness/noUnusedVariables: studio.py calls it.
function findFlaws() {
  const checks = [scrollsSideways, sticksOut, spillsOver, hasTinyText, isSmallTarget];
  const flaws = [...document.querySelectorAll("html, body *:not(svg, svg *, option)")]
    .filter((element) => isSeen(element) && !isArt(element))
    .flatMap((element) =>
      checks
        .map((check) => check(element))
        .filter(Boolean)
        .map((flaw) => `${nameOf(element)} ${flaw}`),
    );
  return [...new Set(flaws)];
}
