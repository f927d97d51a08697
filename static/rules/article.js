/** Finishing a rules article, on its own page or beside the table. */

import { h } from "../lib/dom.js";
import { loadPictures } from "../lib/games.js";
import { gettext } from "../lib/i18n.js";

/**
 * Mark the house rulings and draw the figures.
 * @param {HTMLElement} article
 */
export async function illustrate(article) {
  for (const ruling of article.querySelectorAll(".ruling")) {
    ruling.prepend(h("strong", { class: "ruling-mark" }, gettext("House ruling")), " ");
  }
  const pictures = await loadPictures(article.dataset.game ?? "");
  const drawn = [...article.querySelectorAll("figure[data-picture]")].map(async (figure) => {
    const picture = await pictures.rulesPicture(figure.getAttribute("data-picture") ?? "");
    // The caption says what the picture shows.
    figure.prepend(h("div", { class: "rules-picture", "aria-hidden": true }, picture));
  });
  await Promise.all(drawn);
}

/**
 * Links to the article's sections. They leave the address alone, since it may be a room's.
 * @param {HTMLElement} article
 */
export function contents(article) {
  const links = [...article.querySelectorAll("h2")].map((heading, index) => {
    heading.id ||= `rules-${index + 1}`;
    heading.tabIndex = -1;
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault();
      heading.scrollIntoView();
      heading.focus({ preventScroll: true });
    };
    return h("a", { href: `#${heading.id}`, onclick }, heading.textContent);
  });
  return h("nav", { class: "rules-contents", "aria-label": gettext("Contents") }, links);
}
