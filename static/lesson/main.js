/** The page of a guided game. */

import { drawCovers } from "../lib/covers.js";
import { fill, h } from "../lib/dom.js";
import { ignoreDoublePresses } from "../lib/double-press.js";
import { gettext } from "../lib/i18n.js";
import { loadPart } from "../lib/late-parts.js";
import { siteUrl } from "../lib/urls.js";
import { keepingSeat, takeTokenFromAddress, tokenStore } from "../room/net/identity.js";
import { page } from "../room/page-data.js";
import { playLesson, restart } from "./player.js";

const { game, code: room } = page;
const root = /** @type {HTMLElement} */ (document.querySelector(".lesson"));

/** @param {string} code */
function linkToRoom(code) {
  const tokens = tokenStore(code);
  const brought = takeTokenFromAddress();
  if (brought && !tokens.load()) tokens.save(brought);
  return keepingSeat(siteUrl(`r/${code}`), tokens.load());
}

/** @type {(label: string, href: string) => Element} */
const mainLink = (label, href) => h("a", { class: "button primary large", href }, label);

const exit = room
  ? { href: linkToRoom(room), label: gettext("Back to your room") }
  : { href: siteUrl(""), label: gettext("Leave the guided game") };
const afterwards = [
  h("button", { class: "button", onclick: restart }, gettext("Try again")),
  room
    ? mainLink(exit.label, exit.href)
    : mainLink(gettext("Play a real game"), siteUrl(`#bots=${game}`)),
];

ignoreDoublePresses();
if (room) loadPart(import("./waiting-room.js")).then(({ watchRoom }) => watchRoom(room, exit.href));
try {
  await playLesson(root, { game, exit, afterwards });
  drawCovers();
} catch (error) {
  console.error(error);
  fill(
    root,
    h("div", { class: "waiting", role: "alert" }, [
      gettext("The guided game could not be loaded. Check your connection, and try again."),
      h("button", { class: "button primary", onclick: () => location.reload() }, gettext("Reload")),
      h("a", { class: "button quiet", href: exit.href }, exit.label),
    ]),
  );
}
