import { drawCitation } from "../board.js";
import { circleIn, scaled } from "../layout.js";
import { drawMedallion } from "../medallion.js";
import { DESCENT_SECONDS, easeInOut, easeOut, since, TURN } from "../motion.js";
import { blend, disc, faint, layer, radial, ring, slab } from "../paint.js";
import { INK } from "../palette.js";
import { stopped, tributeOf } from "../words.js";

const SILVER = "#d5dae3";
const POLISHED_SILVER = ["#79808f", "#ffffff", SILVER, "#79808f"];
const RIPPLE_SECONDS = 1.4;
const GORES = 6;
// In hundredths of the figure's radius, up from the foot of the canister.
const CANOPY = { reach: 42, hem: -60, crown: -94 };
const CANISTER = { x: -7, y: -19, width: 14, height: 19 };

/** @type {Painter<ParachuteScene>} */
export const parachute = {
  describe: (view, scene) =>
    stopped(`A silver parachute for ${tributeOf(view, scene.tribute).name}`),

  beats: ({ starts_at }) => [starts_at, starts_at + DESCENT_SECONDS + RIPPLE_SECONDS],

  draw(frame, scene) {
    const { pen, view } = frame;
    const tribute = tributeOf(view, scene.tribute);
    const { x, y, radius } = circleIn(frame.figure);
    const medallion = { x, y: y + radius * 0.48, radius: radius * 0.42 };
    const halo = scaled(medallion, 1.24);
    const fallen = since(frame, scene.starts_at, DESCENT_SECONDS);
    const ripple = since(frame, scene.starts_at, RIPPLE_SECONDS, DESCENT_SECONDS);
    layer(pen, fallen, () => disc(pen, halo, radial(pen, halo, [SILVER, faint(SILVER, 0)])));
    layer(pen, ripple && 1 - ripple, () => {
      ring(pen, scaled(medallion, 1 + 0.24 * easeOut(ripple)), SILVER, 2);
    });
    drawMedallion(pen, medallion, tribute);
    // It comes from afar, so that it has a long way to fall and still stays inside the figure.
    layer(pen, easeOut(Math.min(1, fallen * 4)), () => {
      const near = easeInOut(fallen);
      const sway = Math.cos(fallen * TURN * 1.75) * (1 - fallen);
      const size = (radius / 100) * (0.3 + 0.7 * near);
      pen.translate(x + sway * radius * 0.45, y + radius * (0.72 * near - 0.66));
      pen.rotate(-sway * 0.35);
      pen.scale(size, size);
      drawParachute(pen);
    });
    drawCitation(frame, "A silver parachute", tribute, {
      label: "A gift for",
      verdict: "Someone is watching over you",
      story: scene.story,
      verdictOpacity: easeOut(ripple),
    });
  },
};

/** 94 units tall, up from the pen's origin. @param {Pen} pen */
export function drawParachute(pen) {
  drawCanopy(pen);
  drawCanister(pen);
}

/** Its gores and their cords. @param {Pen} pen */
function drawCanopy(pen) {
  const { reach, hem, crown } = CANOPY;
  const seams = Array.from(
    { length: GORES + 1 },
    (_, index) => -reach * Math.cos((TURN / 2) * (0.1 + (0.8 * index) / GORES)),
  );
  pen.beginPath();
  for (const seam of seams) {
    pen.moveTo(seam, hem);
    pen.lineTo(0, CANISTER.y);
  }
  // The dark edge keeps the cords visible over a bright video.
  pen.strokeStyle = faint(INK, 0.5);
  pen.lineWidth = 1.1;
  pen.stroke();
  pen.strokeStyle = SILVER;
  pen.lineWidth = 0.45;
  pen.stroke();
  const shoulder = (hem + crown) / 2 - 4;
  seams.slice(1).forEach((right, index) => {
    const left = seams[index];
    pen.beginPath();
    pen.moveTo(left, hem);
    pen.bezierCurveTo(left, shoulder, left * 0.55, crown, 0, crown);
    pen.bezierCurveTo(right * 0.55, crown, right, shoulder, right, hem);
    pen.quadraticCurveTo((left + right) / 2, hem - (right - left) * 0.45, left, hem);
    const sheen = index % 2 ? [SILVER, "#6b7280"] : ["#ffffff", "#a4abb9"];
    pen.fillStyle = blend(pen.createLinearGradient(-reach / 2, crown, reach / 2, hem + 8), sheen);
    pen.fill();
    pen.strokeStyle = faint(INK, 0.3);
    pen.stroke();
  });
}

/** @param {Pen} pen */
function drawCanister(pen) {
  const { x, y, width } = CANISTER;
  slab(pen, CANISTER, blend(pen.createLinearGradient(x, 0, x + width, 0), POLISHED_SILVER), 5);
  slab(pen, { x, y: y + 7, width, height: 0.8 }, "#565c69");
}
