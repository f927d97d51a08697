/** Tones and noise, from which every sound is built. Times are in seconds, pitches in hertz. */

/**
 * @typedef {object} Voice
 * @property {number} length
 * @property {number} volume at its peak, from 0 to 1
 * @property {number} [at] how long after now it starts
 * @property {number} [attack] how long it takes to reach its peak
 * @property {number} [hold] the share of its length for which it stays there, before it fades
 * @property {[BiquadFilterType, number[], number?]} [filter] type, the frequencies it sweeps, and Q
 */

const SILENT = 0.0001;
const NOISE_SECONDS = 1;

/** @type {AudioBuffer | undefined} */
let whiteNoise;

/**
 * @param {AudioNode} output
 * @param {Voice & {pitch: number[], wave?: OscillatorType, tremble?: [rate: number, depth: number]}} voice
 *   it glides through the pitches, and `tremble` bends them up and down
 */
export function tone(output, { pitch, wave = "sine", tremble, ...voice }) {
  const { context } = output;
  const source = new OscillatorNode(context, { type: wave });
  const [start, end] = play(output, source, voice);
  sweep(source.frequency, pitch, start, end);
  if (!tremble) return;
  const bend = new OscillatorNode(context, { frequency: tremble[0] });
  bend.connect(new GainNode(context, { gain: tremble[1] })).connect(source.frequency);
  bend.start(start);
  bend.stop(end);
}

/** @type {(output: AudioNode, voice: Voice) => void} */
export function noise(output, voice) {
  const { context } = output;
  if (!whiteNoise) {
    const { sampleRate } = context;
    whiteNoise = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
    whiteNoise.getChannelData(0).forEach((_, at, samples) => {
      samples[at] = Math.random() * 2 - 1;
    });
  }
  play(output, new AudioBufferSourceNode(context, { buffer: whiteNoise, loop: true }), voice);
}

/**
 * Play a source through its filter and volume envelope.
 * @type {(output: AudioNode, source: AudioScheduledSourceNode, voice: Voice) => [start: number, end: number]}
 */
function play(output, source, { length, volume, at = 0, attack = 0.004, hold = 0, filter }) {
  const { context } = output;
  const start = context.currentTime + at;
  const end = start + length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .setValueAtTime(volume, start + Math.max(attack, hold * length))
    .exponentialRampToValueAtTime(SILENT, end);
  if (filter) {
    const [type, frequencies, Q = 1] = filter;
    const node = new BiquadFilterNode(context, { type, Q });
    sweep(node.frequency, frequencies, start, end);
    source.connect(node).connect(envelope);
  } else {
    source.connect(envelope);
  }
  envelope.connect(output);
  source.start(start);
  source.stop(end);
  return [start, end];
}

/** @type {(parameter: AudioParam, values: number[], start: number, end: number) => void} */
function sweep(parameter, [first, ...rest], start, end) {
  parameter.setValueAtTime(first, start);
  for (const [index, value] of rest.entries()) {
    const time = start + ((end - start) * (index + 1)) / rest.length;
    parameter.exponentialRampToValueAtTime(value, time);
  }
}
