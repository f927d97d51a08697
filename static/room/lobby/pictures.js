import { h } from "../../lib/dom.js";
import { loadPictures } from "../../lib/games.js";

/** @type {Map<string, HTMLElement>} */
const frames = new Map();

/**
 * A frame that a game's cover, or one of its tracks, appears in when it has loaded. There is one
 * for each picture, so that redrawing what is around it does not make it blink.
 * @param {string} game
 * @param {string} [track]
 */
export function picture(game, track) {
  const key = `${game} ${track}`;
  const known = frames.get(key);
  if (known) return known;
  const frame = h("span", { class: "picture", "aria-hidden": true });
  frames.set(key, frame);
  loadPictures(game)
    .then((pictures) => (track && pictures.trackPicture?.(track)) || pictures.cover())
    .then((drawn) => frame.append(drawn))
    // The words beside it say enough until the next try.
    .catch(() => frames.delete(key));
  return frame;
}
