/** The geometry of looking at a board through a frame. */

import { clamp } from "../lib/geometry.js";

/** @import {Box, Size} from "./contract.js" */
/** @typedef {{x: number, y: number, zoom: number}} Shot the point in the middle; 1 shows it all */

export const TARGET_PX = 44;
/** Zooming back in for less than this would keep the board forever on the move. */
const WORTHWHILE_ZOOM = 1.5;
/** Keeps what is followed clear of the frame's edge. */
export const MARGIN_PX = 24;
const LARGEST_BOARD_PX = 4000;

export class Camera {
  /** @type {Size} in the board's units */
  board = { width: 1, height: 1 };
  /** @type {Size} in pixels */
  frame = { width: 1, height: 1 };

  /** Pixels to a unit when the whole board is in sight. */
  get fit() {
    return Math.min(this.frame.width / this.board.width, this.frame.height / this.board.height);
  }

  get closest() {
    return Math.max(3, LARGEST_BOARD_PX / Math.max(this.board.width, this.board.height) / this.fit);
  }

  /** @returns {Shot} */
  get whole() {
    return { x: this.board.width / 2, y: this.board.height / 2, zoom: 1 };
  }

  /**
   * The nearest shot that stays on the board.
   * @param {Shot} shot
   * @returns {Shot}
   */
  confined(shot) {
    const zoom = clamp(shot.zoom, 1, this.closest);
    /** @type {(at: number, side: keyof Size) => number} */
    const along = (at, side) => {
      const half = Math.min(this.frame[side] / (this.fit * zoom), this.board[side]) / 2;
      return clamp(at, half, this.board[side] - half);
    };
    return { x: along(shot.x, "width"), y: along(shot.y, "height"), zoom };
  }

  /**
   * Zoom about a point, given in pixels from the frame's middle, and drag by so many pixels.
   * @param {Shot} shot
   * @param {import("./gestures.js").Gesture} gesture
   */
  moved(shot, { factor = 1, x = 0, y = 0, dx = 0, dy = 0 }) {
    const zoom = clamp(shot.zoom * factor, 1, this.closest);
    const [before, after] = [this.fit * shot.zoom, this.fit * zoom];
    return this.confined({
      x: shot.x + x / before - (x + dx) / after,
      y: shot.y + y / before - (y + dy) / after,
      zoom,
    });
  }

  /**
   * A shot with the box in sight: the same one, if that will do.
   * @param {Shot} shot
   * @param {Box} box
   * @param {{needed?: number, preferred?: number}} [scales] pixels to a unit, as far as the box allows
   */
  showing(shot, box, { needed = 0, preferred = 0 } = {}) {
    const width = Math.max(1, this.frame.width - 2 * MARGIN_PX) / this.fit;
    const height = Math.max(1, this.frame.height - 2 * MARGIN_PX) / this.fit;
    const fitting = Math.min(width / box.width, height / box.height);
    const back = Math.min(preferred / this.fit, fitting);
    const kept = back > WORTHWHILE_ZOOM * shot.zoom ? back : shot.zoom;
    const zoom = Math.min(Math.max(kept, needed / this.fit), fitting);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const inSight =
      2 * Math.abs(x - shot.x) + box.width <= width / zoom &&
      2 * Math.abs(y - shot.y) + box.height <= height / zoom;
    return inSight && zoom === shot.zoom ? shot : this.confined({ x, y, zoom });
  }

  /**
   * A share of the way to the goal; the goal itself, once less than a pixel is left.
   * @param {Shot} shot
   * @param {Shot} goal
   * @param {number} share
   * @returns {Shot}
   */
  towards(shot, goal, share) {
    // The width in sight, unlike the zoom, can change in step with the middle without a swerve.
    const [dx, dy, widening] = [goal.x - shot.x, goal.y - shot.y, 1 / goal.zoom - 1 / shot.zoom];
    const left = Math.hypot(dx, dy, widening * this.board.width) * this.fit * goal.zoom;
    if (left < 1) return goal;
    const zoom = 1 / (1 / shot.zoom + widening * share);
    return { x: shot.x + dx * share, y: shot.y + dy * share, zoom };
  }
}
