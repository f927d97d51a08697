/** What a room's page gains when it plays over days. No other room loads this folder. */

import { loadPart } from "../../lib/late-parts.js";
import { loadStyles } from "../../lib/loading.js";
import { offerOrders } from "../orders/orders.js";
import { addLeavingNote } from "./leaving-note.js";
import { runRecap } from "./recap.js";

/** @import {Table} from "../game-table.js" */
/** @import {Connection} from "../net/connection.js" */

/** @type {WeakSet<Connection | Table>} */
const initialised = new WeakSet();

/** @param {Connection | Table} part */
const isNew = (part) => !initialised.has(part) && Boolean(initialised.add(part));

/**
 * Add whatever the page and its table do not have yet.
 * @param {Connection} connection
 * @param {Table | null} table
 */
export async function addSlowParts(connection, table) {
  await loadPart(loadStyles("room/slow/slow.css"));
  if (isNew(connection)) runRecap(connection);
  if (table && isNew(table)) {
    addLeavingNote(table, connection);
    await offerOrders(table, connection);
  }
}
