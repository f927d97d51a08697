/** The ways into a room: its link, its code and its QR code. */

import { fill, h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { toast } from "../../lib/toast.js";
import { siteUrl } from "../../lib/urls.js";
import { button, linkButton } from "../buttons.js";
import { page } from "../page-data.js";
import { groupedCode } from "../selectors.js";
import { qrUrl, roomLinks } from "./address.js";

/** @import {Reach} from "./address.js" */

export function createInvite() {
  const element = h("div", { class: "invite" });
  roomLinks().then((reach) => draw(element, reach, reach.links[0]));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Reach} reach
 * @param {string} link
 */
function draw(element, reach, link) {
  const field = linkField(gettext("Link to this room"), link);
  // Closing the share sheet is reported as a failure.
  const share = () => navigator.share({ title: document.title, url: link }).catch(() => {});
  const addresses = h(
    "select",
    {
      class: "input",
      "data-key": "address",
      "aria-label": gettext("Network address"),
      onchange: ({ target }) => draw(element, reach, target.value),
    },
    reach.links.map((value) =>
      h("option", { value, selected: value === link }, new URL(value).host),
    ),
  );
  fill(
    element,
    reach.from !== "here" &&
      h("img", {
        class: "invite-qr",
        src: qrUrl(link),
        alt: gettext("QR code of the link to this room"),
      }),
    h(
      "div",
      { class: "invite-code" },
      h("p", { class: "eyebrow" }, gettext("Room code")),
      h("p", { class: "code", translate: "no" }, groupedCode(page.code)),
      field,
    ),
    h(
      "div",
      { class: "row" },
      copyButton(field),
      "share" in navigator &&
        reach.from !== "here" &&
        button(gettext("Share"), share, { icon: "upload" }),
      linkButton(gettext("TV page"), siteUrl(`r/${page.code}/tv`), "tv"),
    ),
    reach.links.length > 1 && addresses,
    reachNote(reach),
  );
}

/** @param {Reach} reach */
export function reachNote({ from }) {
  if (from === "here")
    return h(
      "p",
      { class: "note warning" },
      icon("warning"),
      gettext(
        "Others cannot open this link: it works on this computer only. Start the server with plain “make run”, or open it by this computer’s network address.",
      ),
    );
  return (
    from === "network" &&
    h(
      "p",
      { class: "note" },
      gettext("This link works for people on the same network as this computer."),
    )
  );
}

/**
 * @param {string} label
 * @param {string} value
 */
export function linkField(label, value) {
  const onfocus = (/** @type {any} */ { target }) => target.select();
  return h("input", { class: "input", readonly: true, "aria-label": label, value, onfocus });
}

/** @param {HTMLInputElement} field */
export function copyButton(field) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      toast(gettext("Link copied."));
    } catch {
      // On plain http there is no clipboard API, but the old way still works.
      field.focus();
      field.setSelectionRange(0, field.value.length);
      toast(
        document.execCommand("copy")
          ? gettext("Link copied.")
          : gettext("The link is selected: copy it from there."),
      );
    }
  }
  return button(gettext("Copy link"), copy, { icon: "copy" });
}
