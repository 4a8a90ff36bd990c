import { drawBoard, drawCard } from "../board.js";
import { circleIn, columns, inset, packed, rows, scaled } from "../layout.js";
import { drawLaurel, drawMedallion, drawSeal } from "../medallion.js";
import { easeOut, since } from "../motion.js";
import { disc, faint, layer, metal, radial, ring, slab } from "../paint.js";
import { BACKGROUND, GOLD, MUTED, RED, SURFACE } from "../palette.js";
import { TITLE, write } from "../text.js";
import { tributeOf } from "../words.js";

const SECONDS = 2.3;
const STAMPS = {
  kill: "Fallen",
  wound: "Wounded",
  heal: "Healed",
  feed: "Fed",
  protect: "Protected",
  revive: "Revived",
  fine: "Fined",
  quiet_day: "A quiet day",
  crown: "Crowned",
};

/**
 * A proclamation on a card, with nothing of a wheel or a die about it.
 * @type {Painter<DecisionScene>}
 */
export const decision = {
  centred: true,

  describe: (_view, { title, source, ruling, reason, story = "" }) =>
    `${title}. ${source}. ${ruling} ${quoted(reason)} ${story}`.trim(),

  beats: ({ starts_at }) => [starts_at, starts_at + SECONDS],

  draw(frame, scene) {
    const { pen, portrait } = frame;
    const card = inset(drawBoard(frame, scene.title, scene.source), portrait ? 0 : 16, 6);
    const accent = scene.act === "kill" ? RED : GOLD;
    drawCard(pen, card, faint(accent, 0.7));
    drawCard(pen, inset(card, 5), faint(accent, 0.25), SURFACE);
    const inside = inset(card, portrait ? 16 : 28, portrait ? 12 : 22);
    const [figure, , words] = portrait ? rows(inside, [46, 3, 51]) : columns(inside, [36, 4, 60]);
    const [seal, , stamp] = rows(figure, [82, 2, 16]);
    drawSubjects(frame, seal, scene, accent);
    drawStamp(frame, stamp, scene, accent);
    drawWords(frame, words, scene);
  },
};

/** @param {string} reason */
const quoted = (reason) => reason && `“${reason}”`;

/** @param {Frame} frame @param {Box} box @param {DecisionScene} scene @param {string} accent */
function drawSubjects(frame, box, { act, tributes, starts_at }, accent) {
  const { pen, view } = frame;
  const circle = circleIn(box);
  if (tributes.length > 1) {
    packed(box, tributes.length, circle.radius * 1.4).forEach((place, index) => {
      drawLaurel(pen, scaled(place, 0.96));
      drawMedallion(pen, scaled(place, 0.64), tributeOf(view, tributes[index]));
    });
    return;
  }
  const face = scaled(circle, 0.78);
  const wave = since(frame, starts_at, 1.4);
  disc(pen, circle, radial(pen, circle, [accent, faint(accent, 0.6), faint(accent, 0)]));
  layer(pen, 1 - wave, () => ring(pen, scaled(face, 1 + 0.35 * easeOut(wave)), accent, 3));
  if (tributes.length === 0) return drawMoon(pen, face);
  // The season may have moved on, so the decision alone says whether they are struck through.
  const { name, portrait } = tributeOf(view, tributes[0]);
  const change = since(frame, starts_at, 1.6, 0.7);
  const gone = act === "kill" ? change : act === "revive" ? 1 - change : 0;
  drawMedallion(pen, face, { name, portrait }, gone);
  if (act === "protect") ring(pen, scaled(face, 1.14), metal(pen, circle), face.radius * 0.05);
}

/** @param {Pen} pen @param {Circle} circle */
function drawMoon(pen, circle) {
  const moon = scaled(circle, 0.5);
  drawSeal(pen, circle, "");
  layer(pen, 1, () => {
    const { x, y, radius } = moon;
    pen.beginPath();
    pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    pen.arc(x + radius * 0.45, y - radius * 0.25, radius * 0.85, 0, 2 * Math.PI);
    pen.clip("evenodd");
    disc(pen, moon, metal(pen, moon));
  });
}

/** @param {Frame} frame @param {Box} box @param {DecisionScene} scene @param {string} accent */
function drawStamp({ pen }, box, { act }, accent) {
  const band = inset(box, Math.max(0, box.width - box.height * 5.2) / 2, 0);
  slab(pen, band, accent, 4);
  write(pen, STAMPS[act], inset(band, 6, 2), { size: 26, face: TITLE, colour: BACKGROUND });
}

/** @param {Frame} frame @param {Box} box @param {DecisionScene} scene */
function drawWords({ pen, portrait }, box, { ruling, reason, story = "" }) {
  // A long reason takes room from the ruling.
  const share = reason.length > 120 ? 30 : 52;
  const [facts, line] = rows(box, story ? [70, 30] : [1, 0]);
  write(pen, story, line, { size: portrait ? 15 : 23, least: 8 });
  const [first, , second] = rows(facts, reason ? [share, 4, 96 - share] : [1, 0, 0]);
  write(pen, ruling, first, { size: portrait ? 26 : 44, least: 9 });
  const style = { size: portrait ? 18 : 28, least: 8, lines: 14, colour: MUTED, top: true };
  write(pen, quoted(reason), second, style);
}
