/**
 * What is heard and when, as a pure function of a view.
 *
 * @typedef {object} Note
 * @property {number} at In the server's epoch seconds.
 * @property {"tick" | "rattle" | "coin" | "chime" | "bell" | "cannon" | "horn" | "drum"} voice
 * @property {number} [pitch] A MIDI number.
 * @property {number} [seconds]
 * @property {number} [level]
 */
import {
  DESCENT_SECONDS,
  heartbeats,
  introductionOf,
  isAnimated,
  runningOrder,
  SETTLE_SECONDS,
  turning,
} from "../motion.js";
import { spinRotation, underPointer, wedgesOf } from "../wedges.js";

// Any closer, and ticks blur into a buzz.
const TICK_GAP = 0.04;
const TICK_STEP = 0.004;
const BEAT = 0.62;
const SCALE = [62, 64, 66, 69, 71, 74, 76, 78, 81, 83, 86, 88];
// Each bar: its melody as [pitch, beats], and the chord under it. D minor, ending in the major.
// biome-ignore format: one bar a line
const ANTHEM = [
  { melody: [[62, 1.5], [64, 0.5], [65, 1], [69, 1]], chord: [38, 50, 57] },
  { melody: [[70, 1.5], [69, 0.5], [65, 2]], chord: [34, 53, 62] },
  { melody: [[67, 1], [72, 1], [76, 1.5], [72, 0.5]], chord: [36, 55, 64] },
  { melody: [[74, 5]], chord: [38, 57, 66] },
];

// The last is left hanging, for the victor's anthem to resolve.
// biome-ignore format: one chord each
const CALLS = [[38, 57, 62, 65], [34, 58, 65, 70], [33, 57, 64, 73]];

/** @param {View} view @returns {Note[]} */
export function scoreOf(view) {
  const { scene } = view;
  if (scene.kind === "fallen" || scene.kind === "victor") return anthem(scene.starts_at + 0.6);
  if (scene.kind === "finale") return fanfare(scene.starts_at, CALLS[2]);
  if (scene.kind === "parachute") return descent(scene.starts_at);
  if (scene.kind === "favourite") return bells(scene.starts_at + 0.3, 0.3, [74, 78, 81, 86, 90]);
  if (scene.kind === "scores") return scoreBells(scene);
  if ("cannon_at" in scene && scene.cannon_at) return [{ at: scene.cannon_at, voice: "cannon" }];
  if (scene.kind === "decision") return bells(scene.starts_at + 0.3, 0.35, [69, 62]);
  if (!("reveal_at" in scene)) return [];
  const { starts_at, reveal_at } = scene;
  const fatal = scene.kind === "spin" && scene.fatal;
  /** @type {Note} */
  const result = { at: reveal_at, voice: fatal ? "cannon" : "chime" };
  if (!isAnimated(scene)) return [result];
  if (scene.kind === "reaping") return reaping(scene);
  if (scene.kind === "dice") return [...rattle(starts_at, reveal_at), result];
  if (scene.kind === "coin") return [{ at: starts_at + 0.2, voice: "coin" }, result];
  const die = scene.severity ? rattle(scene.stops_at, reveal_at) : [];
  return [
    ...(scene.finalists ? finale(scene) : []),
    ...ticks(view, turning(scene)),
    ...die,
    result,
  ];
}

/** @param {number} at @param {number[]} chord @returns {Note[]} */
const fanfare = (at, chord) => [
  { at, voice: "drum", pitch: chord[0] },
  ...chord.map(
    (pitch, index) =>
      /** @type {Note} */ ({
        at: at + index * 0.2,
        voice: "horn",
        pitch,
        seconds: 2.6 - index * 0.2,
        level: 0.6,
      }),
  ),
];

/** A call for each finalist, one for both, and then a heartbeat. @param {SpinScene} scene @returns {Note[]} */
function finale(scene) {
  const { calledAt, facingAt } = introductionOf(scene.starts_at);
  const beats = heartbeats(scene).flatMap((at) => [at, at + 0.2]);
  return [
    ...[...calledAt, facingAt].flatMap((at, index) => fanfare(at, CALLS[index])),
    ...beats.map(
      (at, index) =>
        /** @type {Note} */ ({ at, voice: "drum", pitch: 38, level: index % 2 ? 0.4 : 0.7 }),
    ),
  ];
}

/** Every sound once. @param {number} from @returns {Note[]} */
export function soundCheck(from) {
  return [
    ...[0, 0.1, 0.22, 0.38, 0.6].map(
      (at) => /** @type {Note} */ ({ at: from + at, voice: "tick" }),
    ),
    ...rattle(from + 1, from + 1.4),
    { at: from + 2.2, voice: "coin" },
    { at: from + 2.6, voice: "bell", pitch: 86 },
    { at: from + 3, voice: "chime" },
    { at: from + 3.8, voice: "cannon" },
    ...anthem(from + 6),
  ];
}

/** @param {View} view @param {SpinScene} scene */
function ticks(view, scene) {
  const wedges = wedgesOf(view, scene.slices);
  const landed = wedges.find(({ tribute }) => tribute.id === scene.landed) ?? wedges[0];
  const seconds = scene.stops_at - scene.starts_at;
  /** @type {Note[]} */
  const notes = [];
  let [last, lastAt] = [wedges[0], -TICK_GAP];
  for (let at = TICK_STEP; at < seconds; at += TICK_STEP) {
    const pointed = underPointer(wedges, spinRotation(scene, landed, at / seconds));
    if (pointed !== last && at - lastAt >= TICK_GAP) {
      notes.push({ at: scene.starts_at + at, voice: "tick" });
      lastAt = at;
    }
    last = pointed;
  }
  return notes;
}

/** A die's bounces, uneven and slowing. @param {number} from @param {number} revealAt */
function rattle(from, revealAt) {
  const seconds = revealAt - from + SETTLE_SECONDS / 2;
  /** @type {Note[]} */
  const notes = [];
  for (let at = 0; at < seconds; at += 0.05 + (0.14 * at) / seconds + (notes.length % 3) * 0.025) {
    notes.push({ at: from + at, voice: "rattle", pitch: 84 + ((notes.length * 5) % 9) });
  }
  return notes;
}

/** @param {number} from @param {number} gap @param {number[]} pitches @returns {Note[]} */
const bells = (from, gap, pitches) =>
  pitches.map((pitch, index) => ({ at: from + index * gap, voice: "bell", pitch }));

/** A parachute rings softly on its way down, and again as it lands. @param {number} from */
const descent = (from) => [
  ...bells(from + 0.5, (DESCENT_SECONDS - 0.5) / 4, [93, 90, 88, 86]),
  ...bells(from + DESCENT_SECONDS, 0.09, [81, 86, 90]),
];

/** The higher the score, the higher its bell. @param {ScoresScene} scene @returns {Note[]} */
function scoreBells(scene) {
  const { turns, boardAt } = runningOrder(scene);
  return [
    ...turns.flatMap(({ toldAt, score }) => bells(toldAt, 0, [SCALE[score - 1]])),
    ...bells(boardAt, 0.12, [74, 78, 81]),
  ];
}

/** A drum calls each district, and the bells climb from the first to the last. @param {ReapingScene} scene @returns {Note[]} */
function reaping({ districts, reveal_at }) {
  /** @type {Note[]} */
  const notes = [];
  districts.forEach(({ called_at, seats }, index) => {
    if (called_at === null) return;
    notes.push({ at: called_at, voice: "drum", pitch: 38 });
    for (const { told_at } of seats) {
      if (told_at !== null) notes.push(...bells(told_at, 0.07, [SCALE[0], SCALE[index % 12] + 12]));
    }
  });
  for (const pitch of [38, 57, 66, 74]) {
    notes.push({ at: reveal_at, voice: "horn", pitch, seconds: 2.4, level: 0.6 });
  }
  return notes;
}

/** @param {number} from */
function anthem(from) {
  /** @type {Note[]} */
  const notes = [];
  let at = from;
  for (const { melody, chord } of ANTHEM) {
    const bar = melody.reduce((sum, [, beats]) => sum + beats * BEAT, 0);
    notes.push({ at, voice: "drum", pitch: chord[0] });
    for (const pitch of chord) notes.push({ at, voice: "horn", pitch, seconds: bar, level: 0.45 });
    for (const [pitch, beats] of melody) {
      notes.push({ at, voice: "horn", pitch, seconds: beats * BEAT });
      at += beats * BEAT;
    }
  }
  return notes;
}
