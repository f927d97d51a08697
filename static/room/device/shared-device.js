/**
 * Several people on one device. The page keeps its one `Connection`, which from now on mirrors one
 * person's at a time. No part of the page is handed a secret until its owner has asked to see it.
 */

import { clearAnnouncements } from "../../lib/announce.js";
import { loadPart } from "../../lib/late-parts.js";
import { loadStyles } from "../../lib/loading.js";
import { clearToasts } from "../../lib/toast.js";
import { NO_UPDATE } from "../net/connection.js";
import { loadLocalTokens } from "../net/identity.js";
import { randomId } from "../net/outbox.js";
import { page } from "../page-data.js";
import { runCover } from "./cover.js";
import { connect, LocalPlayers } from "./local-players.js";
import { visiblePart } from "./public-copy.js";
import { Turns } from "./turns.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {Update} from "../net/protocol.js" */
/** @import {Copy} from "./local-players.js" */
/** @import {Viewpoint} from "./turns.js" */

/** To be awaited before a `SharedDevice` is made. */
export const stylesLoaded = loadPart(loadStyles("room/device/device.css"));

export class SharedDevice {
  turns = new Turns();
  #players = new LocalPlayers({
    change: (copies, fullState) => this.#advance(copies, fullState),
    cheers: (cheers) => this.#page.onCheers?.(cheers),
    link: () => this.#mirrorLink(),
  });
  /** @type {Viewpoint | undefined} */
  #shown;
  #page;

  /** @param {Connection} connection the page's */
  constructor(connection) {
    this.#page = connection;
    connection.handOverTo(this);
    this.#players.add(loadLocalTokens(page.code).map(connect));
    runCover(connection, this);
    // Whoever wakes the device may be somebody else.
    document.addEventListener("visibilitychange", () => this.turns.hasRivals && this.look());
  }

  /** @returns {boolean} */
  get idle() {
    return this.#players.connections.every(({ idle }) => idle);
  }

  /** @param {string} member */
  connectionOf(member) {
    return this.#players.connections.find(({ state }) => state?.you === member);
  }

  /** @param {Connection} connection of somebody who has just joined the room */
  add(connection) {
    this.#players.add([connection]);
    // The server gives people on one device more time. Without that, they can still play.
    const device = randomId();
    for (const each of this.#players.connections)
      each.send("share_device", { device }).catch(() => {});
  }

  /** @param {Connection} connection */
  forget(connection) {
    this.#players.forget(connection);
  }

  /** @param {Connection} [connection] whose hand to show; without one, every hand is covered */
  look(connection) {
    this.turns.look(connection);
    this.#show(NO_UPDATE);
  }

  /**
   * Send a command as the person on the screen, or as the host if it takes one and the host is here.
   * @type {(type: string, fields: object) => Promise<any>}
   */
  async send(type, fields) {
    const sender = this.#shown?.copy.connection ?? this.#players.connections[0];
    const ack = await sender.send(type, fields).catch((refusal) => {
      const host = refusal.code === "not_host" && this.connectionOf(sender.state.room.host ?? "");
      return host ? host.send(type, fields) : Promise.reject(refusal);
    });
    // As with a socket, the page has a command's effect before its ack.
    await this.#players.caughtUp();
    return ack;
  }

  /** @type {(copies: Copy[], fullState: boolean) => void} */
  #advance(copies, fullState) {
    const before = this.turns.copies;
    this.turns.advance(copies);
    const { copy, shows } = this.turns.viewpoint;
    const earlier = before.find(({ connection }) => connection === copy.connection);
    const sameGame = earlier?.state.room.games_started === copy.state.room.games_started;
    // The hand is covered first, so that everybody can watch its owner's last move play out.
    if (earlier && sameGame && shows !== "all" && this.#shown?.shows === "all")
      this.#show(NO_UPDATE, { copy: earlier, shows: "table" });
    const last = (sameGame ? earlier?.log.at(-1)?.n : undefined) ?? -1;
    const events = visiblePart({ copy, shows }).log.filter(({ n }) => n > last);
    const lastLine = (fullState ? undefined : this.#page.chat.at(-1)?.n) ?? -1;
    const chat = copy.connection.chat.filter(({ n }) => n > lastLine);
    this.#page.chat = copy.connection.chat;
    this.#show({ events, chat, fullState });
  }

  /** @type {(update: Update, viewpoint?: Viewpoint) => void} */
  #show(update, viewpoint = this.turns.viewpoint) {
    const before = this.#page.state;
    const { state, log } = visiblePart(viewpoint);
    const switched = before?.you !== state.you;
    // Until the first call, the page has shown all of its own connection.
    const [wasOpen, open] = [(this.#shown?.shows ?? "all") === "all", viewpoint.shows === "all"];
    const covered = wasOpen && Boolean(before?.view) && (switched || !open);
    const uncovered = open && !wasOpen;
    const ids = this.turns.copies.flatMap((copy) => copy.state.you ?? []);
    const { presence, token, clockOffset } = viewpoint.copy.connection;
    if (covered || (switched && before)) closeDialogs();
    if (covered) {
      clearAnnouncements();
      clearToasts();
    }
    this.#shown = viewpoint;
    const local = ids.length > 1 ? ids : undefined;
    this.#page.mirror(
      { state: { ...state, local }, log, presence, token, clockOffset },
      { ...update, hand: covered ? "covered" : uncovered ? "uncovered" : undefined },
    );
  }

  /** The page is as well connected as the worst of its people. */
  #mirrorLink() {
    const { connections } = this.#players;
    const worst = connections.find(({ link }) => link !== "online") ?? connections[0];
    const { link, ended, serverBuild } = worst;
    if (link !== "connecting") this.#page.mirror({ link, ended, serverBuild });
  }
}

/** They may show a hand, or ask a question of whoever had the device. The menu and the rules do neither. */
function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!dialog.matches(".dialog:not(.drawer)")) continue;
    dialog.close();
    dialog.remove();
  }
}
