import { TURN, thrown } from "./motion.js";
import { disc, layer, slab } from "./paint.js";
import { BACKGROUND, INK, LIGHT, TEXT } from "./palette.js";
import { write } from "./text.js";

const SQUARE = { x: -1, y: -1, width: 2, height: 2 };
// For each face: the turn in degrees (about x, y) that brings it to the front, and its pips on a
// grid of three by three.
const FACES = [
  { x: 0, y: 0, pips: [4] },
  { x: 0, y: 90, pips: [2, 6] },
  { x: 90, y: 0, pips: [2, 4, 6] },
  { x: -90, y: 0, pips: [0, 2, 6, 8] },
  { x: 0, y: -90, pips: [0, 2, 4, 6, 8] },
  { x: 0, y: 180, pips: [0, 2, 3, 5, 6, 8] },
];

/**
 * A cube that tumbles from `from` and comes to rest just after `revealAt`.
 * @param {Frame} frame @param {Circle} place The radius is half an edge.
 * @param {{value: number, from: number, revealAt: number, index?: number}} roll
 */
export function drawDie(frame, { x, y, radius }, { value, from, revealAt, index = 0 }) {
  const { pen } = frame;
  const { left, settled } = thrown(frame, from, revealAt);
  const front = FACES[value - 1];
  const tumble = left ** 1.6 * (revealAt - from + 1) * (index % 2 ? -1 : 1);
  const pose = new DOMMatrix()
    .rotate(0, 0, tumble * 70)
    .rotate(tumble * (310 + index * 37), 0, 0)
    .rotate(0, tumble * (230 - index * 29), 0)
    .rotate((front?.x ?? 0) * settled, (front?.y ?? 0) * settled, 0);
  const bounce = Math.abs(Math.sin(left * TURN * 2 + index)) * left * radius * 0.6;
  const hidden = frame.time < revealAt;
  const lettered = hidden ? frame.still || frame.time < from : !front && left === 0;
  layer(pen, 1, () => {
    pen.translate(x, y - (lettered ? 0 : bounce));
    if (lettered) return drawLettered(pen, radius, hidden ? "?" : String(value));
    pen.scale(radius, radius);
    for (const face of FACES) drawFace(pen, pose.rotate(-face.x, -face.y, 0), face.pips, left > 0);
  });
}

/** @param {Pen} pen @param {DOMMatrix} pose @param {number[]} pips @param {boolean} tumbling */
function drawFace(pen, pose, pips, tumbling) {
  const facing = pose.m33;
  if (facing < 0.01) return;
  layer(pen, 1, () => {
    pen.transform(pose.m11, pose.m12, pose.m21, pose.m22, pose.m31, pose.m32);
    // Fills the gaps between rounded faces.
    if (tumbling) slab(pen, SQUARE, "#8f8672", 0.06);
    slab(pen, SQUARE, `hsl(42 25% ${52 + (LIGHT ? 26 : 38) * facing}%)`, 0.24);
    for (const pip of pips) {
      const [x, y] = [((pip % 3) - 1) * 0.52, (Math.floor(pip / 3) - 1) * 0.52];
      disc(pen, { x, y, radius: 0.18 }, INK);
    }
  });
}

/** @param {Pen} pen @param {number} radius @param {string} text */
function drawLettered(pen, radius, text) {
  const box = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
  slab(pen, box, TEXT, radius * 0.24);
  write(pen, text, box, { size: radius * 1.2, colour: BACKGROUND });
}
