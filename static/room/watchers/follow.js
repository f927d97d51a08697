/** The car or meeple that a watcher follows. The button shows how it stands. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { redraw } from "../../lib/redraw.js";
import { namesIn } from "../../table/log.js";
import { choiceFace, openChoices } from "./choices.js";

/** @import {PieceId, Scene} from "../../table/contract.js" */

/**
 * @param {import("../game-table.js").Table} table
 * @param {import("../net/connection.js").Connection} connection
 * @param {import("../../table/contract.js").GameModule} game
 * @param {any} track
 */
export function createFollowing(table, { state: { room } }, game, track) {
  const element = h("button", { class: "button", "aria-haspopup": "dialog", onclick: open });
  const scope = `${room.code} ${room.games_started}`;
  /** As it is drawn, so that the button gives away no move before the board does. @type {Scene | undefined} */
  let shown;
  /** @type {PieceId | null} */
  let followed = null;

  const rows = () =>
    shown
      ? game.standings(shown.view, namesIn(shown), track).filter(({ id }) => id !== undefined)
      : [];
  const followedRow = () => rows().find(({ id }) => id === followed);

  /** @param {PieceId | null} piece */
  function follow(piece) {
    followed = piece;
    savePreference("followed", piece === null ? null : { [scope]: piece });
    table.follow(piece);
  }

  function open() {
    const everybody = { id: null, piece: icon("eye"), label: gettext("Everybody") };
    const choices = [everybody, ...rows()].map((row) => ({
      ...row,
      chosen: row.id === followed,
      choose: () => follow(row.id ?? null),
    }));
    const note = gettext("The camera stays with your choice, who also gets your cheers.");
    openChoices(gettext("Whom to follow"), [note], choices);
  }

  table.onShow = (scene) => {
    shown = scene;
    const row = followedRow();
    const face = row ?? { piece: icon("eye"), label: pgettext("button", "Follow") };
    element.hidden = !rows().length;
    element.ariaLabel = row
      ? // Translators: {standing} is a place or a score.
        gettext("Following {name}: {standing}", { name: row.label, standing: row.value })
      : null;
    redraw(element, [followed, element.ariaLabel], () => choiceFace(face));
  };
  follow(loadPreference("followed", /** @type {Record<string, PieceId>} */ ({}))[scope] ?? null);

  return {
    element,
    /** Whose piece it is, if anybody's. */
    seat: () => followedRow()?.seat ?? null,
    stop: () => followed !== null && follow(null),
  };
}
