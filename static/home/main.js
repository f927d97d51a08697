import { loadPictures } from "../lib/games.js";
import { toast } from "../lib/toast.js";
import { createRoom, enterRoom, roomToReturnTo, startAgainstBots } from "./rooms.js";
import { words } from "./words.js";

const TABLE_AGAINST_BOTS = 4;

const password = /** @type {HTMLInputElement | null} */ (document.getElementById("password"));
const starters = [...document.querySelectorAll("button")].filter(({ dataset }) => dataset.start);
/** The button that pressing Enter in the password field carries on with. */
let chosen = starters[0];
let busy = false;

/** @param {HTMLButtonElement} button */
async function start(button) {
  if (busy) return;
  chosen = button;
  if (password && !password.value) return askForPassword(words.needPassword);
  const { start: kind, game = "", seats } = button.dataset;
  setBusy(true);
  try {
    const room = await createRoom(game, password?.value);
    if (kind === "bots") await startAgainstBots(room, Math.min(Number(seats), TABLE_AGAINST_BOTS));
    enterRoom(room);
  } catch (error) {
    const { code, message } = /** @type {import("../room/net/outbox.js").Refusal} */ (error);
    if (password && code === "wrong_password") askForPassword(words.wrongPassword);
    else toast(message, "bad");
    setBusy(false);
  }
}

/** @param {boolean} on */
function setBusy(on) {
  busy = on;
  chosen.setAttribute("aria-disabled", String(on));
}

/** @param {string} problem */
function askForPassword(problem) {
  document.getElementById("password-problem")?.replaceChildren(problem);
  password?.setAttribute("aria-invalid", "true");
  password?.focus();
  password?.select();
  password?.form?.scrollIntoView({ block: "nearest" });
}

function offerWayBack() {
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById("return-link"));
  const room = roomToReturnTo();
  link.hidden = !room;
  if (room) link.href = room;
}

for (const button of starters) button.addEventListener("click", () => start(button));
password?.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  start(chosen);
});
// The Back button can bring this page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) setBusy(false);
  offerWayBack();
});

for (const frame of document.querySelectorAll("[data-cover]")) {
  loadPictures(frame.getAttribute("data-cover") ?? "")
    .then((pictures) => pictures.cover())
    .then((cover) => frame.append(cover))
    // The frame has a pattern of its own.
    .catch(() => {});
}
