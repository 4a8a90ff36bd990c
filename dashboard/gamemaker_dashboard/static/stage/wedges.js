/**
 * The wheel's geometry. Angles run clockwise from three o'clock, where the pointer is.
 *
 * @typedef {{tribute: Tribute, entries: number, start: number, span: number}} Wedge
 */
import { divide } from "./layout.js";
import { clamp, easeOut, TURN } from "./motion.js";
import { tributeOf } from "./words.js";

const EDGE_CLEARANCE = 0.035;
const TURNS_A_SECOND = 0.65;
const RUN_UP = 0.05;

/** @param {Slice[]} slices */
export const totalEntries = (slices) => slices.reduce((sum, slice) => sum + slice.entries, 0);

/** @param {View} view @param {Slice[]} slices @returns {Wedge[]} */
export function wedgesOf(view, slices) {
  const weights = slices.map((slice) => slice.entries);
  return divide(0, TURN, weights).map(([start, span], index) => {
    const { tribute, entries } = slices[index];
    return { tribute: tributeOf(view, tribute), entries, start, span };
  });
}

/** @param {Wedge[]} wedges @param {number} rotation */
export function underPointer(wedges, rotation) {
  const angle = ((-rotation % TURN) + TURN) % TURN;
  return wedges.find(({ start, span }) => angle < start + span) ?? wedges[0];
}

/** The rotation that puts a share of a wedge at the pointer. @param {Wedge} wedge @param {number} offset */
function rotationTo({ start, span }, offset) {
  const margin = Math.min(span * 0.35, EDGE_CLEARANCE);
  return -(start + clamp(span * offset, margin, span - margin));
}

/**
 * Every spin leaves from rest, runs up quickly and creeps through its last slices.
 * @param {SpinScene} scene @param {Wedge} landed @param {number} progress
 */
export function spinRotation(scene, landed, progress) {
  const turns = 2 + Math.round((scene.stops_at - scene.starts_at) * TURNS_A_SECOND);
  const runUp = (progress * progress * (1 + RUN_UP)) / (progress + RUN_UP);
  return (turns * TURN + rotationTo(landed, scene.offset)) * easeOut(runUp);
}

/** @param {Wedge} wedge @param {number} rotation */
export const isOnTheLeft = ({ start, span }, rotation) => Math.cos(rotation + start + span / 2) < 0;
