/** The page's audio output, and the switch that mutes it. */

import { loadPreference, savePreference } from "../lib/preferences.js";

const VOLUME = 0.6;

/** @type {AudioNode | undefined} */
let output;

export const soundOn = () => loadPreference("sound", true);

/** Where sounds are to be connected; undefined while nothing may be heard. */
export function audioOutput() {
  return output?.context.state === "running" && soundOn() ? output : undefined;
}

/** @param {boolean} on */
export function setSound(on) {
  savePreference("sound", on);
  return updateOutput();
}

/** Start the output at the next press, since a browser lets a page make sound only from then on. */
export function startSoundOnPress() {
  for (const type of ["click", "keydown"]) addEventListener(type, updateOutput);
}

/** Muting closes the output, so that what is playing is not heard again on unmuting. */
async function updateOutput() {
  if (soundOn()) output ??= createOutput();
  const context = /** @type {AudioContext | undefined} */ (output?.context);
  if (soundOn()) return context?.resume();
  output = undefined;
  return context?.close();
}

/** The compressor keeps sounds that coincide from clipping. */
function createOutput() {
  const context = new AudioContext();
  const volume = new GainNode(context, { gain: VOLUME });
  volume.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  return volume;
}
