/** The last two: each by themselves, face to face, and beside the wheel. */
import { drawBoard, drawPlate } from "./board.js";
import { drawFigures, drawRisks } from "./figures.js";
import { circleIn, columns, inset, rows, scaled, squareRound } from "./layout.js";
import { drawMedallion } from "./medallion.js";
import { easeInOut, easeOut, introductionOf, since } from "./motion.js";
import { disc, faint, layer, radial, ring, slab, ticks } from "./paint.js";
import { GOLD, LIGHT, MUTED, RED, TEXT } from "./palette.js";
import { TITLE, write } from "./text.js";
import { counted, districtOf, percent, tributeOf } from "./words.js";

export const ENTRANCE_SECONDS = 1.6;
const TITLE_WORDS = "The finale";
const STAKES = "The next spin ends the Games";

/** @param {Finalist} finalist */
const stake = ({ entries }) =>
  entries ? `${counted(entries, "entry", "entries")} on the wheel` : "Off the wheel";

/** @param {Figure} figure */
const figureInWords = ({ label, value, note }) => `${label}: ${value} ${note}`.trim();

/** @param {View} view @param {Finalist[]} finalists */
export function finalistsInWords(view, finalists) {
  const each = finalists.map(({ tribute, chance, figures, note }) => {
    const odds = `${tributeOf(view, tribute).name}: ${percent(chance)} to win`;
    return [odds, note, ...figures.map(figureInWords)].filter(Boolean).join(". ");
  });
  return `${TITLE_WORDS}. ${STAKES}. ${each.join(". ")}.`;
}

/** A face in turning rays. @param {Pen} pen @param {Circle} circle @param {Tribute} who @param {number} turn */
function drawInTheLight(pen, circle, who, turn, colour = GOLD) {
  const rays = { x: 0, y: 0, radius: circle.radius };
  layer(pen, LIGHT ? 0.5 : 1, () => {
    pen.translate(circle.x, circle.y);
    pen.rotate(turn);
    const glow = radial(pen, rays, [colour, colour, faint(colour, 0.5), faint(colour, 0)]);
    layer(pen, 0.5, () => disc(pen, rays, glow));
    ticks(pen, rays, 0.7, 72, glow, circle.radius / 110);
  });
  drawMedallion(pen, scaled(circle, 0.72), who);
}

/** @param {Frame} frame @param {Finalist[]} finalists @param {number} from When it began. */
export function drawIntroduction(frame, finalists, from) {
  const { calledAt, facingAt } = introductionOf(from);
  if (frame.time >= facingAt) return drawFaceToFace(frame, finalists, facingAt);
  const turn = frame.time >= calledAt[1] ? 1 : 0;
  const body = drawBoard(frame, TITLE_WORDS, `The ${turn ? "second" : "first"} of the last two`);
  const leaving = frame.still ? 0 : since(frame, (calledAt[turn + 1] ?? facingAt) - 0.3, 0.3);
  layer(frame.pen, 1 - leaving, () => drawAlone(frame, body, finalists[turn], calledAt[turn]));
}

/** @param {Frame} frame @param {Box} body @param {Finalist} finalist @param {number} at */
function drawAlone(frame, body, { tribute, days, figures, note }, at) {
  const { pen, portrait } = frame;
  const who = tributeOf(frame.view, tribute);
  const [face, , words] = portrait ? rows(body, [43, 0, 57]) : columns(body, [41, 3, 54, 2]);
  const [name, detail, , risks, , tiles] = rows(words, [23, 9, 3, 30, 3, 32]);
  const entered = easeOut(since(frame, at, 0.9));
  const turn = frame.still ? 0 : (frame.time - at) * 0.12;
  layer(pen, entered, () => {
    drawInTheLight(pen, circleIn(face, 0.88 + 0.12 * entered), who, turn);
    write(pen, who.name, name, { size: portrait ? 40 : 72, face: TITLE });
    const facts = [districtOf(who), note].filter(Boolean).join(" · ");
    write(pen, facts, detail, { size: portrait ? 16 : 26, least: 8, colour: GOLD });
    drawRisks(pen, risks, days, portrait ? 11 : 18, since(frame, at, 1.4, 0.5));
  });
  drawFigures(pen, tiles, figures, since(frame, at, 1.2, 0.9));
}

/** @param {Frame} frame @param {Finalist[]} finalists @param {number} at */
export function drawFaceToFace(frame, finalists, at) {
  const { pen, portrait } = frame;
  const body = drawBoard(frame, TITLE_WORDS, STAKES);
  const [pair, bar] = rows(body, [97, 3]);
  const [left, , right] = columns(pair, [47, 6, 47]);
  const entered = easeOut(since(frame, at, ENTRANCE_SECONDS / 2));
  const told = easeInOut(since(frame, at, ENTRANCE_SECONDS / 2, ENTRANCE_SECONDS / 2));
  [left, right].forEach((side, index) => {
    const apart = (index ? 1 : -1) * (1 - entered) * side.width * 0.04;
    const place = { ...side, x: side.x + apart };
    layer(pen, entered, () => drawSide(frame, place, finalists[index], told, index));
  });
  const between = {
    ...circleIn(rows(pair, portrait ? [42, 58] : [66, 34])[0]),
    radius: portrait ? 15 : 28,
  };
  layer(pen, entered, () => {
    write(pen, "or", squareRound(between), { size: between.radius, face: TITLE, colour: GOLD });
  });
  layer(pen, told, () => {
    const shares = columns(inset(bar, 4, 1), [finalists[0].chance, 0.008, finalists[1].chance]);
    slab(pen, shares[0], GOLD, 3);
    slab(pen, shares[2], TEXT, 3);
  });
}

/**
 * @param {Frame} frame @param {Box} box @param {Finalist} finalist @param {number} told
 * @param {number} side 0 on the left.
 */
function drawSide({ pen, view, portrait }, box, finalist, told, side) {
  const who = tributeOf(view, finalist.tribute);
  const [above, odds, held] = rows(box, portrait ? [76, 15, 9] : [66, 24, 10]);
  // Side by side, the faces are nearest each other.
  const pair = portrait ? rows(above, [55, 45]) : columns(above, [1, 1]);
  const [face, words] = portrait || side ? pair : pair.reverse();
  const [, name, said] = rows(words, portrait ? [0, 32, 58, 10] : [14, 32, 40, 14]);
  const lines = [finalist.note, ...finalist.figures.map(figureInWords)].filter(Boolean);
  const small = { size: portrait ? 13 : 18, least: 7, lines: 1 };
  drawInTheLight(pen, circleIn(face), who, 0);
  write(pen, who.name, name, { size: portrait ? 28 : 46, face: TITLE });
  rows(said, Array(lines.length).fill(1)).forEach((line, index) => {
    write(pen, lines[index], line, { ...small, colour: MUTED });
  });
  layer(pen, told, () => {
    const large = { size: portrait ? 50 : 90, colour: side ? TEXT : GOLD, lines: 1 };
    write(pen, percent(finalist.chance), odds, large);
    write(pen, `to win · ${stake(finalist)}`, held, {
      ...small,
      size: portrait ? 13 : 23,
      top: true,
    });
  });
}

/**
 * While the wheel turns, whoever is under the pointer is in a red light.
 * @param {Frame} frame @param {Finalist[]} finalists @param {number | undefined} pointed An id.
 * @param {number} light From 0 to 1.
 */
export function drawBesideTheWheel(frame, finalists, pointed, light) {
  const { pen, readout, portrait } = frame;
  drawPlate(frame, readout);
  columns(inset(readout, 4, portrait ? 2 : 14), [1, 1]).forEach((side, index) => {
    const { tribute, chance } = finalists[index];
    const who = tributeOf(frame.view, tribute);
    const [face, words] = portrait ? columns(side, [44, 54, 2]) : rows(side, [62, 38]);
    const [, name, odds] = portrait
      ? rows(inset(words, 2, 0), [18, 38, 24, 20])
      : rows(inset(words, words.width * 0.1, 0), [0, 55, 35, 10]);
    const circle = circleIn(face);
    layer(pen, tribute === pointed ? light : 0, () => {
      drawInTheLight(pen, circle, who, 0, RED);
      ring(pen, scaled(circle, 0.75), RED, circle.radius * 0.06);
    });
    drawMedallion(pen, scaled(circle, 0.72), who);
    write(pen, who.name, name, { size: portrait ? 22 : 38, least: 7, face: TITLE });
    write(pen, `${percent(chance)} to win`, odds, {
      size: portrait ? 15 : 26,
      colour: GOLD,
      lines: 1,
    });
  });
}
