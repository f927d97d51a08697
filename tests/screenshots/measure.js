/** Runs in a page. A board can be zoomed, so what is drawn on it is left out. */

const SMALLEST_TEXT_PX = 11;
const SMALLEST_TARGET_PX = 44;
const CONTROLS = "a[href], button, input, select, summary";
const DECISION_PARTS = ".room > .top-bar, .table-headline, .tip, .table-controls, .table-overlay, .results-actions";
/** Where a control is tried, in shares of its width and height. */
const PROBES = [[0.5, 0.5], [0.15, 0.2], [0.85, 0.2], [0.15, 0.8], [0.85, 0.8]];

function nameOf(element) {
  const words = element.textContent.trim();
  const name = [element.localName, ...element.classList].join(".");
  return words && words.length < 40 ? `${name} "${words}"` : name;
}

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

const isCard = (element) => element.matches(".card, :has(> .card)");

/** A hand too long for the screen scrolls, so that each card stays large enough to tap. */
const isScrollingHand = (element) =>
  getComputedStyle(element).overflowX === "auto" && [...element.children].some(isCard);

function scrollsSideways(element) {
  if (isScrollingHand(element)) return false;
  const scrolls =
    element === document.documentElement || getComputedStyle(element).overflowX === "auto";
  return scrolls && element.scrollWidth > element.clientWidth + 1 && "scrolls sideways";
}

function sticksOut(element) {
  if (!hasText(element) && !element.matches(CONTROLS)) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const around = ancestorsOf(element).map((each) => getComputedStyle(each));
  const across = around.every(
    (style) => !["auto", "clip"].includes(style.overflowX) && style.textOverflow === "clip",
  );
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

/** Whether it is one of a decision's controls, which must be in sight without scrolling. */
function isDecisionControl(element) {
  if (!element.matches(CONTROLS) || element.closest("[inert]")) return false;
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
  if (!dialog) return element.closest(DECISION_PARTS);
  return element.closest("header, footer")?.parentElement === dialog;
}

/** The part of an element that the screen and the boxes around it let through. */
function visibleBox(element, box) {
  let { left, right, top, bottom } = box;
  for (const each of [element, ...ancestorsOf(element)]) {
    const style = getComputedStyle(each);
    if (style.overflow !== "visible" && style.display !== "inline") {
      const edge = each.getBoundingClientRect();
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    if (style.position === "fixed") break;
  }
  [left, top] = [Math.max(left, 0), Math.max(top, 0)];
  [right, bottom] = [Math.min(right, innerWidth), Math.min(bottom, innerHeight)];
  return new DOMRect(left, top, right - left, bottom - top);
}

function isClipped(element) {
  if (!isDecisionControl(element)) return false;
  const whole = element.getBoundingClientRect();
  const seen = visibleBox(element, whole);
  const cutAcross = seen.width < whole.width - 2 && !isScrollingHand(element.parentElement);
  return (cutAcross || seen.height < whole.height - 2) && "is clipped";
}

function isCovered(element) {
  if (!isDecisionControl(element) || getComputedStyle(element).pointerEvents === "none") return false;
  const { x, y, width, height } = visibleBox(element, element.getBoundingClientRect());
  if (width < SMALLEST_TARGET_PX / 2 || height <= 0) return false;
  const control = element.closest("label") ?? element;
  // The cards of a hand may overlap each other.
  const own = isCard(element) ? element.parentElement : control;
  const cover = PROBES.map(([across, down]) =>
    document.elementFromPoint(x + across * width, y + down * height),
  ).find((hit) => hit && !own.contains(hit) && !hit.contains(own));
  return cover && `is covered by ${nameOf(cover)}`;
}

/** Text that is cut off sideways, with no ellipsis to show for it. */
function hasCutText(element) {
  if (!hasText(element)) return false;
  const around = [element, ...ancestorsOf(element)];
  const shortens = (each) => getComputedStyle(each).textOverflow === "ellipsis";
  if (around.some((each) => shortens(each) || isScrollingHand(each))) return false;
  const text = new Range();
  text.selectNodeContents(element);
  const whole = text.getBoundingClientRect();
  return visibleBox(element, whole).width < whole.width - 2 && "has text that is cut off";
}

/** Whether an element lies on a ground of its own, which hides the other. */
const isLaidOver = (element, other) =>
  [element, ...ancestorsOf(element)]
    .filter((each) => !each.contains(other))
    .map((each) => getComputedStyle(each))
    .some((style) => style.backgroundImage !== "none" || style.backgroundColor.startsWith("rgb("));

const clampOf = (element) =>
  [element, ...ancestorsOf(element)].find((each) => getComputedStyle(each).webkitLineClamp !== "none");

/** Texts of the table that are printed over each other. */
function overprints(elements) {
  const lines = elements
    .filter((element) => hasText(element) && element.closest(".table") && !element.closest(".moment"))
    .flatMap((element) =>
      [...element.childNodes]
        .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
        .flatMap((node) => {
          const text = new Range();
          text.selectNode(node);
          return [...text.getClientRects()].map((box) => ({ element, box: visibleBox(element, box) }));
        }),
    );
  // A line's box is taller than its letters, so neighbouring lines may share some of it.
  const collide = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5 * Math.min(a.height, b.height);
  const seen = lines.filter(({ box }) => box.width > 0 && box.height > 0);
  return seen.flatMap((one, index) =>
    seen
      .slice(index + 1)
      .filter((other) => other.element !== one.element && collide(one.box, other.box))
      // Lines that a clamp has cut still report where they would have been.
      .filter((other) => !clampOf(one.element) || clampOf(one.element) !== clampOf(other.element))
      .filter((other) => !isLaidOver(other.element, one.element))
      .map((other) => `${nameOf(one.element)} is printed over ${nameOf(other.element)}`),
  );
}

// biome-ignore lint/correctness/noUnusedVariables: capture.py calls it.
function findFlaws() {
  const checks = [
    ...[scrollsSideways, sticksOut, spillsOver, hasTinyText, hasCutText],
    ...[isSmallTarget, isClipped, isCovered],
  ];
  const elements = [...document.querySelectorAll("html, body *:not(svg, svg *, option)")]
    .filter((element) => isSeen(element) && !isArt(element));
  const flaws = elements.flatMap((element) =>
      checks
        .map((check) => check(element))
        .filter(Boolean)
        .map((flaw) => `${nameOf(element)} ${flaw}`),
    );
  return [...new Set([...flaws, ...overprints(elements)])];
}
