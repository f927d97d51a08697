/** How to put the site on an iPhone's Home Screen. It has its own storage there, and so no seat. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { siteUrl } from "../../lib/urls.js";
import { copyButton, linkField } from "../lobby/invite.js";
import { privateLinkWarning, stack } from "../menu/dialogs.js";
import { seatLink, tokenStore } from "../net/identity.js";
import { page } from "../page-data.js";

export function explainHomeScreen() {
  const link = seatLink(siteUrl(`r/${page.code}`), tokenStore(page.code).load() ?? "");
  const field = linkField(gettext("Your private link"), link);
  const steps = [
    gettext("Copy your private link, which takes your seat along."),
    gettext("Press your browser’s Share button, and then “Add to Home Screen”."),
    gettext("Open Race Night from there, and paste the link under “Room code or link”."),
  ];
  openDialog({
    title: gettext("Add to Home Screen"),
    body: stack(
      h(
        "ol",
        {},
        steps.map((step) => h("li", {}, step)),
      ),
      field,
      privateLinkWarning(),
    ),
    actions: [copyButton(field)],
  });
}
