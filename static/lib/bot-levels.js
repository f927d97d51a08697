import { pgettext } from "./i18n.js";

/** The bots' levels, as choices. @type {[level: string, label: string][]} */
export const BOT_LEVELS = [
  ["easy", pgettext("bot level", "Easy")],
  ["normal", pgettext("bot level", "Normal")],
  ["hard", pgettext("bot level", "Hard")],
];
