/** The glass bowl from which names are drawn, and its slips of paper. */
import { scaled } from "./layout.js";
import { TURN } from "./motion.js";
import { disc, faint, layer, metal, radial, slab } from "./paint.js";
import { GOLD, SURFACE, TEXT } from "./palette.js";

const PAPER = ["#f4ecd6", "#e2d7b8", "#cbbf9d"];
const SLIPS = 44;
// How far round the glass stops short of the top, on either side.
const MOUTH = 0.66;

/** @param {Pen} pen @param {Circle} place The radius is half its length. @param {number} lean */
export function drawSlip(pen, { x, y, radius }, lean, shade = 0) {
  layer(pen, 1, () => {
    pen.translate(x, y);
    pen.rotate(lean);
    pen.scale(radius, radius);
    slab(pen, { x: -1.04, y: -0.54, width: 2.08, height: 1.08 }, "#00000055", 0.1);
    slab(pen, { x: -1, y: -0.5, width: 2, height: 1 }, PAPER[shade % PAPER.length], 0.08);
    slab(pen, { x: -0.14, y: -0.5, width: 0.28, height: 1 }, GOLD);
  });
}

/** @param {Pen} pen @param {Circle} glass */
function drawStand(pen, glass) {
  const { x, y, radius } = glass;
  pen.beginPath();
  pen.moveTo(x - radius * 0.42, y + radius * 0.9);
  pen.quadraticCurveTo(x + radius * 0.22, y + radius * 1.25, x - radius * 0.58, y + radius * 1.46);
  pen.lineTo(x + radius * 0.58, y + radius * 1.46);
  pen.quadraticCurveTo(x - radius * 0.22, y + radius * 1.25, x + radius * 0.42, y + radius * 0.9);
  pen.fillStyle = metal(pen, { x, y: y + radius * 1.2, radius: radius * 0.5 });
  pen.fill();
}

/** The slips only swirl, so they tell nothing. @param {Pen} pen @param {Circle} glass @param {number} seconds */
function drawSlips(pen, { x, y, radius }, seconds) {
  for (let index = 0; index < SLIPS; index++) {
    const reach = radius * 0.74 * Math.sqrt((index + 0.5) / SLIPS);
    const angle = index * 2.4 + seconds * (0.7 + (Math.sqrt(index * 31) % 1) * 0.7);
    const place = {
      x: x + reach * Math.cos(angle),
      y: y + radius * 0.22 + reach * 0.68 * Math.sin(angle),
      radius: radius * 0.13,
    };
    drawSlip(pen, place, index + angle * (index % 2 ? 1 : -0.6), index);
  }
}

/**
 * Returns the middle of the glass.
 * @param {Pen} pen @param {Circle} circle It holds the stand too. @param {number} seconds
 * @returns {Circle}
 */
export function drawBowl(pen, circle, seconds) {
  const glass = { x: circle.x, y: circle.y - circle.radius * 0.26, radius: circle.radius * 0.82 };
  const { x, y, radius } = glass;
  const glow = scaled(glass, 1.45);
  disc(pen, glow, radial(pen, glow, [faint(GOLD, 0.3), faint(GOLD, 0.16), faint(GOLD, 0)]));
  drawStand(pen, glass);
  pen.beginPath();
  pen.arc(x, y, radius, MOUTH - TURN / 4, 0.75 * TURN - MOUTH);
  pen.fillStyle = SURFACE;
  pen.fill();
  pen.fillStyle = radial(pen, glass, [faint(TEXT, 0), faint(TEXT, 0.03), faint(TEXT, 0.14)]);
  pen.fill();
  pen.strokeStyle = faint(TEXT, 0.45);
  pen.lineWidth = radius * 0.018;
  pen.stroke();
  drawSlips(pen, glass, seconds);
  pen.beginPath();
  pen.arc(x, y, radius * 0.87, 0.5 * TURN, 0.61 * TURN);
  pen.lineWidth = radius * 0.045;
  pen.stroke();
  pen.beginPath();
  pen.ellipse(x, y - radius * Math.cos(MOUTH), radius * Math.sin(MOUTH), radius * 0.1, 0, 0, TURN);
  pen.fillStyle = SURFACE;
  pen.fill();
  pen.strokeStyle = metal(pen, glass);
  pen.stroke();
  return glass;
}
