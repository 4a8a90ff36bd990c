import { drawBoard, drawCard } from "../../stage/board.js";
import { circleIn, columns, inset, rows, scaled } from "../../stage/layout.js";
import { drawSeal } from "../../stage/medallion.js";
import { layer } from "../../stage/paint.js";
import { FINISH, GOLD, MUTED } from "../../stage/palette.js";
import { drawParachute } from "../../stage/scenes/parachute.js";
import { sharedSize, write } from "../../stage/text.js";
import { centred, drawBoardWithNote, drawHalo } from "../parts.js";

const TALLEST_ITEM = 64;
const LINE = 21;

/** @param {Frame} frame @param {Prices} prices */
export function prices(frame, { title, rows: items, line }) {
  const { pen } = frame;
  const body = drawBoardWithNote(frame, title, line);
  const height = Math.min(TALLEST_ITEM, body.height / items.length);
  const names = items.map(({ name }) => name);
  const style = /** @type {const} */ ({ size: 21, least: 8, align: "left" });
  centred(body, Array(items.length).fill(height)).forEach((row, index) => {
    const { name, does, price } = items[index];
    const [words, figure] = columns(inset(row, 14, 6), [76, 24]);
    const [above, below] = rows(words, [60, 40]);
    const size = sharedSize(frame, names, above, style);
    drawCard(pen, inset(row, 0, 2.5));
    write(pen, name, does ? above : words, { ...style, size });
    write(pen, does, below, { ...style, size: 13, colour: MUTED, top: true });
    write(pen, price, figure, { size: 28, colour: GOLD, align: "right", lines: 1 });
  });
}

/** The call to sponsor. @param {Frame} frame @param {Appeal} appeal */
export function appeal(frame, { title, comment, lines }) {
  const { pen } = frame;
  const body = drawBoard(frame, title);
  const heights = [26, 58, 12, LINE * lines.length];
  const spare = heights.reduce((rest, each) => rest - each, body.height);
  const [figure, ask, plate, , facts] = rows(body, [spare, ...heights]);
  const circle = circleIn(figure, 0.96);
  drawHalo(pen, scaled(circle, 0.85), GOLD);
  drawSeal(pen, circle, "");
  layer(pen, 1, () => {
    pen.translate(circle.x, circle.y + circle.radius * 0.66);
    pen.scale(circle.radius / 72, circle.radius / 72);
    drawParachute(pen);
  });
  write(pen, "Comment, with your tribute’s name:", ask, { size: 16 });
  drawCard(pen, inset(plate, 24, 0), GOLD, FINISH.right);
  write(pen, comment, inset(plate, 34, 4), { size: 34, colour: GOLD });
  const style = { size: 14, least: 8, colour: MUTED, lines: 1 };
  rows(facts, Array(lines.length).fill(1)).forEach((row, index) => {
    write(pen, lines[index], row, { ...style, size: sharedSize(frame, lines, row, style) });
  });
}
