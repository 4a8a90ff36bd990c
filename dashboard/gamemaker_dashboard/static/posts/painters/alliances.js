import { drawCard } from "../../stage/board.js";
import { circleIn, columns, inset, rows } from "../../stage/layout.js";
import { drawMedallion } from "../../stage/medallion.js";
import { faint } from "../../stage/paint.js";
import { GOLD, MUTED } from "../../stage/palette.js";
import { sharedSize, TITLE, write } from "../../stage/text.js";
import { tributeOf } from "../../stage/words.js";
import { centred, drawBoardWithNote } from "../parts.js";

const [TALLEST_LINE, GAP] = [58, 10];

/** A card for each, with its members' faces. @param {Frame} frame @param {Alliances} alliances */
export function alliances(frame, { title, rows: listed, across: most, line }) {
  const { pen, view } = frame;
  const body = drawBoardWithNote(frame, title, line);
  /** @param {number} count */
  const linesAt = (count) => listed.map(({ tributes }) => 1 + Math.ceil(tributes.length / count));
  /** @param {number} count */
  const heightAt = (count) =>
    (body.height - GAP * listed.length) / linesAt(count).reduce((sum, each) => sum + each);
  // A few allies have room for fewer columns, and so for larger faces.
  const across = [1, 2].find((count) => count < most && heightAt(count) >= 64 - 14 * count) ?? most;
  const [lines, height] = [linesAt(across), Math.min(TALLEST_LINE, heightAt(across))];
  const width = (body.width - 16) / across;
  const side = Math.min(height, width * 0.34);
  const room = { x: 0, y: 0, width: width - side - 6, height: height - 2 };
  const names = listed.flatMap(({ tributes }) => tributes.map((id) => tributeOf(view, id).name));
  const style = /** @type {const} */ ({ size: Math.min(22, side * 0.5), least: 8, align: "left" });
  const size = sharedSize(frame, names, room, style);
  const cards = centred(
    body,
    lines.map((count) => count * height + GAP),
  );
  listed.forEach(({ name, size: count, tributes }, index) => {
    const [head, ...below] = rows(inset(cards[index], 8, GAP / 2), Array(lines[index]).fill(1));
    const [words, tally] = columns(inset(head, 4, 1), [82, 18]);
    drawCard(pen, inset(cards[index], 0, 3), faint(GOLD, 0.5));
    write(pen, name, words, {
      ...style,
      size: Math.min(24, height * 0.62),
      face: TITLE,
      colour: GOLD,
    });
    write(pen, count, tally, { size: 13, colour: MUTED, align: "right", lines: 1 });
    const cells = below.flatMap((row) => columns(row, Array(across).fill(1)));
    tributes.forEach((id, place) => {
      const [who, { x, y }] = [tributeOf(view, id), cells[place]];
      drawMedallion(pen, circleIn({ x, y, width: side, height }, 0.86), who);
      write(pen, who.name, { ...room, x: x + side + 4, y: y + 1 }, { ...style, size });
    });
  });
}
