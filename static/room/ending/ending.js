import { fill, h } from "../../lib/dom.js";
import { loadStyles } from "../../lib/loading.js";
import { siteUrl, staticUrl } from "../../lib/urls.js";
import { words } from "./words.js";

/**
 * Replace the whole page with the reason why the server will not have it back.
 * @param {string} code
 */
export async function showEnding(code) {
  await loadStyles("room/ending/message.css");
  const [title, advice] = words.cause(code);
  const heading = h("h1", { tabindex: -1 }, title);
  document.title = words.title(title);
  document.body.className = "";
  fill(
    document.body,
    h(
      "main",
      { class: "message" },
      h("img", { class: "message-art", src: staticUrl("room/ending/off-track.svg"), alt: "" }),
      heading,
      h("p", {}, advice),
      h("a", { class: "button primary large", href: siteUrl("") }, words.home),
    ),
  );
  heading.focus();
}
