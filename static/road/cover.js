/** How the racing games look on the home page and in the lobby. */

import { h } from "../lib/dom.js";
import { loadTrack } from "../lib/games.js";
import { createRoad } from "./road.js";

const FRAME = {
  position: "relative",
  overflow: "hidden",
  "aspect-ratio": "16 / 10",
  "container-type": "inline-size",
};

/**
 * A racing game's cover: a piece of road, with three cards fanned over its corner.
 * @param {import("./road.js").Road} road
 * @param {HTMLElement[]} cards
 */
export function coverOf(road, cards) {
  const fan = cards.map((card, index) => {
    const style = {
      "--card-width": "19cqw",
      position: "absolute",
      bottom: index === 1 ? "-1.5cqw" : "-3.5cqw",
      left: `${5 + 15 * index}cqw`,
      display: "flex",
      rotate: `${12 * (index - 1)}deg`,
      filter: "drop-shadow(0 1cqw 1.5cqw #000a)",
    };
    return h("div", { style }, card);
  });
  return h("div", { style: FRAME }, road.element, fan);
}

/** @type {(game: string, track: string) => Promise<HTMLElement>} */
export const thumbnailOf = async (game, track) =>
  createRoad(await loadTrack(game, track), { thumbnail: true }).element;
