import { drawHeading, drawPlate, drawReadout } from "../board.js";
import { drawDie } from "../die.js";
import { circleIn, columns, inset, rows, scaled } from "../layout.js";
import { SETTLE_SECONDS, since, TURN, thrown } from "../motion.js";
import { disc, faint, layer, metal, ring, slab, ticks } from "../paint.js";
import { BORDER, FINISH, GOLD, INK, MUTED, SURFACE, TEXT } from "../palette.js";
import { drawTable, tableInWords } from "../roll-table.js";
import { TITLE, write } from "../text.js";
import { counted, tributeOf, WHEEL_NAMES } from "../words.js";

/** The round table on which dice and coins are thrown. @param {Frame} frame @param {Box} box */
function drawTray({ pen }, box) {
  const circle = circleIn(box, 0.94);
  disc(pen, circle, faint(SURFACE, 0.9));
  ring(pen, circle, metal(pen, circle), circle.radius * 0.014);
  ticks(pen, scaled(circle, 0.96), 0.97, 96, faint(GOLD, 0.4), 1);
  ring(pen, scaled(circle, 0.89), faint(GOLD, 0.2), 1);
  return circle;
}

/** @param {DiceScene | CoinScene} scene */
const beats = ({ starts_at, reveal_at }) => [starts_at, reveal_at, reveal_at + SETTLE_SECONDS];

const NOBODY = { injury: "No injuries", death: "No deaths" };

/** @type {Painter<DiceScene>} */
export const dice = {
  describe: (_view, scene) => `${scene.title}. Dice. ${tableInWords(scene)}${scene.source}`,

  beats,

  draw(frame, scene) {
    const { starts_at: from, reveal_at: revealAt } = scene;
    drawHeading(frame, scene.title, scene.source);
    const tray = drawTray(frame, drawTable(frame, scene));
    const across = scene.dice.length <= 3 ? scene.dice.length : Math.ceil(scene.dice.length ** 0.5);
    const down = Math.ceil(scene.dice.length / across);
    const pitch = tray.radius * Math.min(1, 2.1 / (across + down * 0.7));
    scene.dice.forEach((value, index) => {
      const x = tray.x + pitch * ((index % across) - (across - 1) / 2);
      const y = tray.y + pitch * (Math.floor(index / across) - (down - 1) / 2);
      drawDie(frame, { x, y, radius: pitch * 0.33 }, { value, from, revealAt, index });
    });

    const label = WHEEL_NAMES[scene.wheel];
    if (frame.time < revealAt) return drawReadout(frame, { label, headline: "Rolling…" });
    drawReadout(frame, {
      label,
      headline: scene.spins === 0 ? NOBODY[scene.wheel] : counted(scene.spins, "spin"),
      verdict: scene.verdict,
      verdictOpacity: since(frame, revealAt, SETTLE_SECONDS),
    });
  },
};

const faces = () => [
  { name: "Heads", finish: FINISH.coin },
  { name: "Tails", finish: ["#6c6f7a", "#f4f4f6", "#c2c4cb", "#6c6f7a", "#c2c4cb"] },
];

/** @type {Painter<CoinScene>} */
export const coin = {
  describe: (_view, { title, sides, source }) =>
    `${title}. Heads: ${sides[0].label}. Tails: ${sides[1].label}. ${source}`,

  beats,

  draw(frame, scene) {
    const { pen, readout, portrait } = frame;
    const shown = since(frame, scene.reveal_at, SETTLE_SECONDS);
    const upper = scene.coin === "heads" ? 0 : 1;
    drawHeading(frame, scene.title, scene.source);
    drawCoin(frame, scene, scaled(drawTray(frame, frame.figure), 0.58), upper);

    drawPlate(frame, readout);
    const story = frame.time >= scene.reveal_at && scene.story;
    const [, cards, verdict] = rows(readout, portrait ? [2, 55, 43] : [6, 62, 32]);
    const places = (portrait ? columns : rows)(cards, [1, 1]);
    places.forEach((box, index) => {
      drawSide(frame, inset(box, 4), scene.sides[index], index, index === upper ? shown : -shown);
    });
    layer(pen, shown, () => {
      write(pen, story || scene.verdict, inset(verdict, 4, 0), {
        size: portrait ? 15 : 23,
        least: 8,
      });
    });
  },
};

/** @param {Frame} frame @param {CoinScene} scene @param {Circle} place @param {number} upper */
function drawCoin(frame, { starts_at, reveal_at }, { x, y, radius }, upper) {
  const { pen, time } = frame;
  const { left, settled } = thrown(frame, starts_at, reveal_at);
  const flips = Math.ceil((reveal_at - starts_at) * 2);
  const angle = (upper * settled * TURN) / 2 - flips * TURN * left ** 1.5;
  const height = Math.sin((left * TURN) / 2);
  const face = faces()[Math.cos(angle) >= 0 ? 0 : 1];
  const waiting = time < reveal_at && (frame.still || time < starts_at);
  const circle = { x: 0, y: 0, radius };
  const squash = Math.max(0.02, Math.abs(Math.cos(angle)));
  const thickness = radius * 0.09 * Math.abs(Math.sin(angle));
  layer(pen, 1, () => {
    pen.translate(x, y - height * radius * 0.25);
    pen.scale(1 + height * 0.18, 1 + height * 0.18);
    slab(pen, { x: -radius, y: 0, width: 2 * radius, height: thickness }, face.finish[0]);
    pen.scale(1, squash);
    disc(pen, { ...circle, y: thickness / squash }, face.finish[0]);
    disc(pen, circle, metal(pen, circle, face.finish));
    ticks(pen, scaled(circle, 0.96), 0.92, 72, faint(INK, 0.4), radius * 0.015);
    ring(pen, scaled(circle, 0.82), faint(INK, 0.5), radius * 0.015);
    const box = { x: -radius * 0.7, y: -radius, width: radius * 1.4, height: radius * 2 };
    const style = { size: radius * 0.4, face: TITLE, colour: INK, lines: 1 };
    write(pen, waiting ? "?" : face.name, box, style);
  });
}

/**
 * @param {Frame} frame @param {Box} box @param {Side} side @param {number} index
 * @param {number} fortune Rises to 1 for the side that the coin chose, and falls to -1 for the other.
 */
function drawSide({ pen, view, portrait }, box, side, index, fortune) {
  const names = side.members.map((id) => tributeOf(view, id).name);
  const members = names.every((name) => side.label.includes(name)) ? "" : names.join(", ");
  const [face, label, roll] = rows(inset(box, 8, 4), members ? [26, 48, 26] : [26, 74, 0]);
  layer(pen, 1 + Math.min(0, fortune) * 0.5, () => {
    slab(pen, inset(box, -1), BORDER, 9);
    layer(pen, fortune, () => slab(pen, inset(box, -1.5), GOLD, 9));
    slab(pen, box, SURFACE, 8);
    write(pen, faces()[index].name, face, { size: 16, face: TITLE, colour: index ? TEXT : GOLD });
    write(pen, side.label, label, { size: portrait ? 22 : 38 });
    write(pen, members, roll, { size: 16, colour: MUTED });
  });
}
