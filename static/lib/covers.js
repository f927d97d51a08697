/** The games' cover pictures, on the pages that list the games. */

import { loadPictures } from "./games.js";

/** Draw each game's cover into the element whose `data-cover` names it. */
export function drawCovers() {
  for (const frame of document.querySelectorAll("[data-cover]")) {
    loadPictures(frame.getAttribute("data-cover") ?? "")
      .then((pictures) => pictures.cover())
      .then((cover) => frame.append(cover))
      // The frame looks whole without it.
      .catch(() => {});
  }
}
