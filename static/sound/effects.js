/** The sound effects. Each is synthesised when it is played, so there is nothing to download. */

import { noise, tone } from "./synth.js";

/** @typedef {(output: AudioNode) => void} Effect */

const [G4, C5, E5, G5, B5, C6, E6] = [392, 523, 659, 784, 988, 1047, 1319];
/** An engine at rest, and how much each space of speed adds, up to the fastest that is told apart. */
const ENGINE = { idle: 70, perSpace: 17, fastest: 18 };

/** A struck bell, whose overtone is out of tune and dies first. @type {(output: AudioNode, pitch: number, at: number, volume?: number) => void} */
function bell(output, pitch, at, volume = 0.2) {
  tone(output, { pitch: [pitch], at, length: 0.9, volume });
  tone(output, { pitch: [pitch * 2.76], at, length: 0.3, volume: volume / 4 });
}

/** @type {(output: AudioNode, pitch: number, at: number, length: number) => void} */
function horn(output, pitch, at, length) {
  const voice = { at, length: length + 0.15, volume: 0.11, attack: 0.025, hold: 0.6 };
  for (const each of [pitch, pitch * 1.004]) {
    tone(output, {
      ...voice,
      wave: "sawtooth",
      pitch: [each],
      filter: ["lowpass", [900, 3200, 1400]],
    });
  }
}

/** Wood on wood. @type {(output: AudioNode, pitch: number, at: number, volume: number) => void} */
function knock(output, pitch, at, volume) {
  tone(output, { pitch: [pitch, pitch / 2], at, length: 0.16, volume });
  noise(output, { at, length: 0.07, volume, filter: ["bandpass", [pitch * 4], 2] });
}

/** @satisfies {Record<string, Effect>} */
export const EFFECTS = {
  card(output) {
    noise(output, { length: 0.13, volume: 0.3, attack: 0.04, filter: ["bandpass", [1800, 5200]] });
    noise(output, { at: 0.09, length: 0.05, volume: 0.4, filter: ["lowpass", [1400]] });
  },
  chip(output) {
    for (const at of [0, 0.05])
      tone(output, { pitch: [2300 + 6000 * at], at, length: 0.06, volume: 0.2 });
    knock(output, 900, 0, 0.15);
  },
  tick: (output) => tone(output, { wave: "triangle", pitch: [1500], length: 0.05, volume: 0.2 }),
  bid: (output) =>
    tone(output, { wave: "triangle", pitch: [G4, G5, G5], length: 0.2, volume: 0.3 }),
  gavel(output) {
    knock(output, 420, 0, 0.45);
    knock(output, 360, 0.17, 0.7);
  },
  till(output) {
    noise(output, { length: 0.06, volume: 0.3, filter: ["bandpass", [1200], 2] });
    noise(output, { at: 0.06, length: 0.25, volume: 0.12, filter: ["highpass", [5000]] });
    bell(output, 2093, 0.08, 0.16);
    bell(output, 2637, 0.13, 0.12);
  },
  skid(output) {
    const screech = { length: 0.85, attack: 0.05, hold: 0.55 };
    for (const pitch of [1250, 1720]) {
      tone(output, {
        ...screech,
        wave: "triangle",
        pitch: [pitch, pitch * 1.1, pitch * 0.7],
        tremble: [31, 70],
        volume: 0.1,
      });
    }
    noise(output, { ...screech, volume: 0.25, filter: ["bandpass", [2400, 1100], 3] });
  },
  /** The cloth flaps, and the crowd cheers. */
  flag(output) {
    for (const at of [0, 0.13, 0.26]) {
      noise(output, {
        at,
        length: 0.12,
        volume: 0.4,
        attack: 0.02,
        filter: ["lowpass", [1100, 400]],
      });
    }
    noise(output, {
      length: 2.2,
      volume: 0.22,
      attack: 0.45,
      hold: 0.4,
      filter: ["bandpass", [700, 1300, 900], 0.8],
    });
  },
  fanfare(output) {
    for (const [index, pitch] of [G4, C5, E5].entries()) horn(output, pitch, index * 0.14, 0.1);
    for (const pitch of [C5, E5, G5]) horn(output, pitch, 0.42, 1);
  },
  lead(output) {
    noise(output, {
      length: 0.45,
      volume: 0.3,
      attack: 0.2,
      filter: ["bandpass", [400, 3000], 1.5],
    });
    horn(output, C5, 0.16, 0.08);
    horn(output, G5, 0.28, 0.3);
  },
  bell(output) {
    for (const at of [0, 0.2, 0.4]) bell(output, C6, at);
  },
  shutter(output) {
    for (const at of [0, 0.06, 0.24, 0.3]) {
      noise(output, { at, length: 0.05, volume: 0.45, filter: ["bandpass", [3000], 1.2] });
    }
  },
  gift(output) {
    for (const [index, pitch] of [E5, G5, C6, E6].entries())
      bell(output, pitch, index * 0.07, 0.13);
  },
  turn(output) {
    bell(output, E5, 0);
    bell(output, B5, 0.12);
  },
};

/**
 * An engine that revs up and eases off. The further it drives, the higher it revs.
 * @type {(output: AudioNode, spaces: number, seconds: number) => void}
 */
export function engine(output, spaces, seconds) {
  const top = ENGINE.idle + ENGINE.perSpace * Math.min(spaces, ENGINE.fastest);
  const revs = [ENGINE.idle, top * 0.9, top, top * 0.7];
  const voice = { length: seconds + 0.25, attack: 0.06, hold: 0.65 };
  for (const [times, volume] of [
    [1, 0.16],
    [1.51, 0.07],
  ]) {
    tone(output, {
      ...voice,
      volume,
      wave: "sawtooth",
      pitch: revs.map((pitch) => pitch * times),
      tremble: [top / 4, 6],
      filter: ["lowpass", revs.map((pitch) => pitch * 8), 3],
    });
  }
}
