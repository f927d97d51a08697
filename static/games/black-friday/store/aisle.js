/** The board: the store, with the stacks, meeples and marks that change. It knows no rules. */

import { fill, svg } from "../../../lib/dom.js";
import { clamp, lerp } from "../../../lib/geometry.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { linear, tween } from "../../../lib/motion.js";
import { redraw } from "../../../lib/redraw.js";
import { gift } from "../pieces/chips.js";
import { meeple, ownMark } from "../pieces/meeples.js";
import { lapLabel } from "../text/scores.js";
import { celebrate } from "./effects.js";
import { displayBox } from "./entrance.js";
import { spotInStack, stackSpot, standingSpot } from "./layout.js";
import { nameTag } from "./name-tags.js";
import { drawStore, matOf, signposts } from "./store.js";

/** @import { Colour, Move } from "../types.js" */

/**
 * @typedef {Pick<import("../types.js").View, "lap" | "laps" | "turn" | "pivoted" | "stacks">
 *   & {seats: {space: number}[], phase?: string}} Position
 */
/**
 * What to point out: spaces on offer, those that only a boost reaches, and the player's choice.
 * @typedef {{seat?: number, offered?: number[], possible?: number[], chosen?: number,
 *   chip?: Colour}} Marks
 */
/**
 * The names to put on the meeples, and the seat whose meeple is pointed out.
 * @typedef {{names?: string[], viewer?: number | null}} Shoppers
 */
/** @typedef {{x: number, y: number, scale?: number}} Point */

const HOP_MS = 150;
const HOP_HEIGHT = 20;
const TAKE_MS = 380;
const RESTOCK_MS = 500;
/** How far a name may reach to either side of where the meeples stand, in widths of a space. */
const NAME_REACH = 0.32;

export class Aisle {
  #display = svg("g", { class: "bf-display" });
  #marks = svg("g");
  #ghost = svg("g", { class: "bf-ghost" });
  #stacks = svg("g");
  #crowd = svg("g", { class: "bf-crowd" });
  #labels = svg("g", { class: "bf-labels" });
  #effects = svg("g", { class: "bf-effects" });
  /** @type {Position | null} */
  #position = null;
  /** @type {Marks} */
  #marked = {};
  /** @type {Shoppers} */
  #shoppers = {};
  element = svg("svg", { class: "bf-aisle", "aria-hidden": true });

  /** @param {import("./layout.js").Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.arrange(layout);
  }

  /** @param {import("./layout.js").Layout} layout */
  arrange(layout) {
    this.layout = layout;
    this.element.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    fill(this.#labels, signposts(layout));
    const pieces = [this.#marks, this.#stacks, this.#labels, this.#ghost, this.#crowd];
    fill(this.element, drawStore(layout), this.#display, pieces, this.#effects);
    if (this.#position) this.show(this.#position);
    this.mark(this.#marked);
  }

  /**
   * @param {Position} position
   * @param {Shoppers} shoppers
   */
  show(position, shoppers = this.#shoppers) {
    this.#shoppers = shoppers;
    this.#position = position;
    const screen = displayBox(this.layout);
    const x = screen.x + screen.width / 2;
    const stage = position.pivoted
      ? gettext("Race home!")
      : gettext("Turn {turn}", { turn: position.turn });
    const news = position.phase === "over" ? pgettext("store", "Closed") : stage;
    fill(
      this.#display,
      svg("text", { x, y: screen.y + 24 }, lapLabel(position.lap, position.laps)),
      svg("text", { x, y: screen.y + 46 }, news),
    );
    this.element.classList.toggle("pivoted", position.pivoted);
    redraw(this.#stacks, [position.stacks, this.layout], () =>
      position.stacks.map((stack, space) => this.#drawStack(stack, space)),
    );
    fill(
      this.#crowd,
      position.seats.map(({ space }, seat) => {
        const shadow = svg("ellipse", { cx: 2, cy: -1, rx: 22, ry: 5, fill: "#2a160a40" });
        const figure = svg("g", {}, meeple(seat), seat === shoppers.viewer && ownMark());
        const name = this.#drawName(position, seat);
        return put(svg("g", {}, shadow, figure, name), this.#spot(space, seat));
      }),
    );
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#marked = marks;
    const { seat = 0, offered = [], possible = [], chosen, chip } = marks;
    /** @type {(space: number, kind: string) => SVGElement} */
    const ring = (space, kind) =>
      svg("rect", {
        ...matOf(this.layout.spaces[space]),
        class: `bf-mark ${kind}`,
        "data-space": space,
      });
    redraw(this.#marks, [possible, offered, chosen, this.layout], () => [
      ...possible.map((space) => ring(space, "possible")),
      ...offered.map((space) => space !== chosen && ring(space, "offered")),
      chosen !== undefined && ring(chosen, "chosen"),
    ]);
    fill(this.#ghost, chosen !== undefined && !chip && put(meeple(seat), this.#spot(chosen, seat)));
    this.#stacks.querySelector(".picked")?.classList.remove("picked");
    if (chip && chosen) this.#chip(chosen, chip)?.classList.add("picked");
  }

  /**
   * Everybody sets off together, one space a hop.
   * @param {Move[]} moves
   */
  async hop(moves) {
    await Promise.all(moves.map((move) => this.#walk(move)));
    this.#update((position) => {
      for (const { seat, to } of moves) position.seats[seat].space = to;
    });
  }

  /** The arrows turn round. */
  pivot() {
    this.#update((position) => {
      position.pivoted = true;
    });
  }

  /**
   * A gift leaps into its taker's arms, and the rest of the pile settles.
   * @param {{seat: number, space: number, colour: Colour}} take
   * @param {number} points what the taker gains by it
   */
  async take({ seat, space, colour }, points) {
    const chip = this.#chip(space, colour);
    if (!chip) return;
    const chips = [...this.#stacks.children[space].querySelectorAll("[data-colour]")];
    const level = chips.indexOf(chip);
    const [pile, taker] = [stackSpot(this.layout.spaces[space]), this.#spot(space, seat)];
    const { x, y } = spotInStack(level, chips.length);
    const from = { x: pile.x + x * pile.scale, y: pile.y + y * pile.scale };
    const hands = { x: taker.x, y: taker.y - 16 };
    const figure = this.#crowd.children[seat].children[1];
    const others = chips.filter((other) => other !== chip);
    this.#effects.append(chip);
    await tween(TAKE_MS, (done) => {
      const at = between(from, hands, done);
      put(chip, { x: at.x, y: at.y - arc(done) * 30, scale: 1 + arc(done) - done / 2 });
      put(figure, { x: 0, y: -arc(done) * 10 });
      others.forEach((other, n) => {
        const old = spotInStack(chips.indexOf(other), chips.length);
        put(other, between(old, spotInStack(n, chips.length - 1), done));
      });
    });
    chip.remove();
    celebrate(this.#effects, { x: hands.x, y: hands.y - 8 }, colour, points);
    this.#update((position) => position.stacks[space].splice(level, 1));
  }

  /**
   * A new lap's stacks spring up along the aisle.
   * @param {Position} position
   */
  restock(position) {
    this.show(position);
    return tween(RESTOCK_MS, (done) => {
      [...this.#stacks.children].forEach((stack, space, all) => {
        const grown = clamp(2 * done - space / all.length, 0, 1);
        const spot = stackSpot(this.layout.spaces[space]);
        put(stack, { ...spot, scale: spot.scale * grown });
      });
    });
  }

  /**
   * Keep up with what has been animated, since a change of layout redraws everything.
   * @param {(position: Position) => unknown} change
   */
  #update(change) {
    if (!this.#position) return;
    const position = structuredClone(this.#position);
    change(position);
    this.show(position);
  }

  /** @param {Move} move */
  #walk({ seat, from, to }) {
    const hops = Math.abs(to - from);
    const step = Math.sign(to - from);
    /** @param {number} done */
    const draw = (done) => {
      const hop = Math.min(hops - 1, Math.floor(done * hops));
      const [space, part] = [from + hop * step, done * hops - hop];
      const figure = this.#crowd.children[seat];
      put(figure, between(this.#spot(space, seat), this.#spot(space + step, seat), part));
      put(figure.children[1], { x: 0, y: -arc(part) * HOP_HEIGHT });
    };
    return tween(hops * HOP_MS, draw, linear);
  }

  /**
   * Above the back row and below the front one. Two who stand side by side share the room.
   * @param {Position} position
   * @param {number} seat
   */
  #drawName({ seats }, seat) {
    const name = this.#shoppers.names?.[seat];
    if (!name) return null;
    const { space } = seats[seat];
    const { x, y, centre, inFront } = this.#spot(space, seat);
    const reach = this.layout.spaces[space].width * (space ? NAME_REACH : 0.5);
    const beside = seats
      .map((shopper, other) => this.#spot(shopper.space, other))
      .find((spot) => spot.centre === centre && spot.y === y && spot.x !== x);
    const left = centre - x - (beside && beside.x < x ? 0 : reach);
    const right = centre - x + (beside && beside.x > x ? 0 : reach);
    return put(nameTag(name, seat, { left, right }), { x: 0, y: inFront ? 5 : -55 });
  }

  /**
   * @param {Colour[]} stack
   * @param {number} space
   */
  #drawStack(stack, space) {
    const base = stack.length > 0 && svg("ellipse", { rx: 30, ry: 4, fill: "#2a160a30" });
    const chips = stack.map((colour, n) => put(gift(colour), spotInStack(n, stack.length)));
    return put(
      svg("g", { "data-space": space }, base, chips),
      stackSpot(this.layout.spaces[space]),
    );
  }

  /**
   * @param {number} space
   * @param {Colour} colour
   */
  #chip(space, colour) {
    return this.#stacks.children[space].querySelector(`[data-colour="${colour}"]`);
  }

  /**
   * @param {number} space
   * @param {number} seat
   */
  #spot(space, seat) {
    return standingSpot(this.layout, space, seat, this.#position?.seats.length ?? 0);
  }
}

/**
 * @template {Element} Placed
 * @param {Placed} element
 * @param {Point} point
 */
function put(element, { x, y, scale = 1 }) {
  element.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  return element;
}

/** @type {(a: Point, b: Point, part: number) => Point} */
const between = (a, b, part) => ({ x: lerp(a.x, b.x, part), y: lerp(a.y, b.y, part) });

/** @param {number} part */
const arc = (part) => 4 * part * (1 - part);
