/**
 * Synthesises notes.
 *
 * @typedef {{output: AudioNode, at: number, level: number, seconds: number, attack?: number,
 *   hold?: number}} Envelope
 */
/** @import {Note} from "./score.js" */

const SILENCE = 0.0001;
/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {number} pitch */
const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** Keeps a chord or a cannon from clipping. @param {AudioNode} destination */
export function mixer(destination) {
  const limiter = new DynamicsCompressorNode(destination.context, { threshold: -8, knee: 6 });
  limiter.connect(destination);
  return limiter;
}

/** @param {AudioScheduledSourceNode} source @param {AudioNode} last @param {Envelope} envelope */
function sound(source, last, { output, at, level, seconds, attack = 0.002, hold = 0 }) {
  const volume = new GainNode(output.context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(level, at + attack);
  volume.gain.setValueAtTime(level, at + attack + hold);
  volume.gain.exponentialRampToValueAtTime(SILENCE, at + seconds);
  last.connect(volume).connect(output);
  source.start(at);
  source.stop(at + seconds);
}

/** A sine that slides from one frequency to another. @param {Envelope} envelope @param {number} from */
function tone(envelope, from, to = from) {
  const source = new OscillatorNode(envelope.output.context);
  source.frequency.setValueAtTime(from, envelope.at);
  source.frequency.exponentialRampToValueAtTime(to, envelope.at + envelope.seconds / 3);
  sound(source, source, envelope);
}

/** @param {Envelope} envelope @param {BiquadFilterType} type @param {number} from */
function noise(envelope, type, from, to = from) {
  const { context } = envelope.output;
  if (!hiss) {
    hiss = new AudioBuffer({ length: 96000, sampleRate: 48000 });
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(context, { type, Q: 2 });
  filter.frequency.setValueAtTime(from, envelope.at);
  filter.frequency.exponentialRampToValueAtTime(to, envelope.at + envelope.seconds / 2);
  sound(source, source.connect(filter), envelope);
}

/** Two saws a little apart, brightening as the breath comes. @param {Envelope} envelope @param {number} frequency */
function brass(envelope, frequency) {
  const { context } = envelope.output;
  for (const detune of [-5, 5]) {
    const source = new OscillatorNode(context, { type: "sawtooth", frequency, detune });
    const filter = new BiquadFilterNode(context, { type: "lowpass" });
    filter.frequency.setValueAtTime(frequency, envelope.at);
    filter.frequency.linearRampToValueAtTime(frequency * 3 + 400, envelope.at + 0.14);
    sound(source, source.connect(filter), envelope);
  }
}

/** @param {AudioNode} output @param {Note} note @param {number} at On the output's own clock. */
export function play(output, { voice, pitch = 69, seconds = 1, level = 1 }, at) {
  /** @param {number} loudness @param {number} length @returns {Envelope} */
  const shape = (loudness, length) => ({ output, at, level: level * loudness, seconds: length });
  switch (voice) {
    case "tick":
      noise(shape(0.5, 0.04), "bandpass", 2600);
      return tone(shape(0.2, 0.05), 1100, 700);
    case "rattle":
      noise(shape(0.7, 0.07), "bandpass", hertz(pitch));
      return tone(shape(0.2, 0.08), hertz(pitch - 24));
    case "coin":
      for (const partial of [2350, 2362, 3870, 5610]) tone(shape(0.07, 2), partial);
      return;
    case "chime":
      for (const partial of [62, 74, 81]) tone(shape(0.12, 1.8), hertz(partial));
      return;
    case "bell":
      tone(shape(0.02, 0.7), hertz(pitch) * 2.76);
      return tone(shape(0.09, 2.2), hertz(pitch));
    case "cannon":
      tone(shape(0.7, 2.4), 120, 34);
      // A phone's speaker has no bass, so the crack and the rumble must carry it.
      noise(shape(0.4, 0.3), "bandpass", 1400, 400);
      return noise({ ...shape(0.8, 3.4), hold: 0.12 }, "lowpass", 1100, 110);
    case "drum":
      noise(shape(0.2, 0.4), "lowpass", 400);
      return tone(shape(0.4, 1.4), hertz(pitch + 4), hertz(pitch));
    case "horn":
      return brass(
        { ...shape(0.08, seconds + 0.7), attack: 0.07, hold: seconds * 0.75 },
        hertz(pitch),
      );
  }
}
