/** The table's button for a standing order, and its dialog. Only games over days load this. */

import { openDialog } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { loadGame } from "../../lib/games.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { loadPart } from "../../lib/late-parts.js";
import { loadStyles } from "../../lib/loading.js";
import { toast } from "../../lib/toast.js";
import { button, sendCommand } from "../buttons.js";

/** @import {Table} from "../game-table.js" */
/** @import {Connection} from "../net/connection.js" */

/** @param {Connection} connection */
async function loadForm({ state }) {
  const [{ game }] = await Promise.all([
    loadGame(state.room.game),
    loadPart(loadStyles("room/orders/orders.css")),
  ]);
  return game.loadOrderForm?.();
}

/**
 * Add the button to a table, if its game takes orders.
 * @param {Table} table
 * @param {Connection} connection
 */
export async function offerOrders(table, connection) {
  const form = await loadForm(connection);
  if (!form) return;
  const open = h(
    "button",
    {
      class: "button table-order",
      "aria-haspopup": "dialog",
      onclick: () => openOrderDialog(connection),
    },
    icon("next"),
    // Translators: a very short label for "standing order": moves to be made while one is away.
    h("span", {}, pgettext("standing order", "Order")),
  );
  table.addButton(open);
  const update = () => {
    const { room, view, order } = connection.state;
    open.hidden = !(room.slow && room.status === "playing" && view.me && form.applies(view));
    open.classList.toggle("given", Boolean(order));
    open.title = order ? gettext("Change your standing order") : gettext("Give a standing order");
  };
  update();
  connection.subscribe(() => open.isConnected && update());
}

/** @param {Connection} connection */
export async function openOrderDialog(connection) {
  const form = await loadForm(connection);
  const { view, order: given, room } = connection.state;
  if (!(view && form?.applies(view)))
    return toast(gettext("A standing order has nothing to decide at this point of the game."));
  let order = given ?? form.firstOrder(view);
  const fields = h("div", { class: "order-fields" });
  const draw = () =>
    fill(
      fields,
      form.fields(view, order, (changes) => {
        order = { ...order, ...changes };
        draw();
        return true;
      }),
    );
  draw();

  /** @type {(order: object | null, news: string) => Promise<void>} */
  async function send(order, news) {
    if (!(await sendCommand(connection, "set_order", { order, game: room.games_started }))) return;
    dialog.close();
    toast(news);
  }
  const remove = () => send(null, gettext("You will be asked each time."));
  const save = () => send(order, gettext("Your standing order is in. Nobody else can see it."));
  const dialog = openDialog({
    title: form.title,
    className: "order-dialog",
    body: [h("p", { class: "muted" }, form.explanation), fields],
    actions: [
      given && button(gettext("Remove the order"), remove),
      button(gettext("Follow this from now on"), save, { kind: "primary" }),
    ],
  });
}
