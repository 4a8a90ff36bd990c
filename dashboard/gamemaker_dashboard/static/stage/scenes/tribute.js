import { drawBoard, drawCard, drawList } from "../board.js";
import { circleIn, columns, inset, rows } from "../layout.js";
import { drawMedallion } from "../medallion.js";
import { clamp } from "../motion.js";
import { faint, slab } from "../paint.js";
import { GOLD, MUTED, TEXT } from "../palette.js";
import { write } from "../text.js";
import { counted, districtOf, oddsInWords, percent, signed, tributeOf } from "../words.js";

/** @param {Tribute} tribute */
const background = (tribute) =>
  [districtOf(tribute), counted(tribute.sponsors, "sponsor")].filter(Boolean).join(" · ");

/** @type {Painter<TributeScene>} */
export const tribute = {
  centred: true,

  describe(view, scene) {
    const who = tributeOf(view, scene.tribute);
    const lines = scene.lines.map(({ entries, reason }) => `${reason}: ${signed(entries)}`);
    return [scene.title, who.name, background(who), ...lines, oddsInWords(scene)].join(". ");
  },

  draw(frame, scene) {
    const { portrait } = frame;
    const body = drawBoard(frame, scene.title);
    const [identity, , sums] = portrait ? rows(body, [24, 2, 74]) : columns(body, [35, 3, 62]);
    const [lines, , totals] = rows(sums, [78, 2, 20]);
    drawIdentity(frame, identity, tributeOf(frame.view, scene.tribute));
    drawList(frame, lines, scene.lines, {
      heights: portrait ? [14, 14, 38] : [19, 19, 52],
      leastWidth: lines.width,
      drawRow: (box, line) => drawLine(frame, box, line),
    });
    drawTotals(frame, totals, scene);
  },
};

/** @param {Frame} frame @param {Box} box @param {Tribute} who */
function drawIdentity({ pen, portrait }, box, who) {
  const [face, , words] = portrait ? columns(box, [26, 3, 71]) : rows(box, [70, 1, 29]);
  const [, name, note] = rows(words, [8, 56, 24, 12]);
  const align = portrait ? "left" : "center";
  drawMedallion(pen, circleIn(face, 0.96), who, who.left ? 1 : 0);
  write(pen, who.name, name, { size: portrait ? 36 : 48, align });
  write(pen, background(who), note, { size: portrait ? 15 : 20, colour: GOLD, align });
}

/** @param {Frame} frame @param {Box} box @param {Line} line */
function drawLine({ pen, portrait }, box, { entries, reason, colour }) {
  const band = inset(box, 0, Math.max(0.7, box.height * 0.06));
  const [swatch, , words, figure] = columns(band, [1, 2.5, 82, 12, 2.5]);
  const size = clamp(box.height * 0.56, 10.5, portrait ? 16 : 22);
  slab(pen, band, faint(TEXT, 0.05), 3);
  slab(pen, swatch, colour, 2);
  write(pen, reason, words, { size, least: 8, align: "left" });
  write(pen, signed(entries), figure, { size: size * 1.15, align: "right", lines: 1 });
}

/** @param {Frame} frame @param {Box} box @param {TributeScene} scene */
function drawTotals({ pen }, box, { entries, share, chance }) {
  const totals = [
    [String(entries), entries === 1 ? "Entry" : "Entries"],
    [percent(share), "Next spin"],
    [percent(chance), "Today"],
  ];
  columns(inset(box, -4, 0), Array(totals.length).fill(1)).forEach((cell, index) => {
    const [, figure, label] = rows(cell, [6, 58, 26, 10]);
    drawCard(pen, inset(cell, 4, 0));
    write(pen, totals[index][0], figure, { size: 40, colour: GOLD });
    write(pen, totals[index][1], label, { size: 16, colour: MUTED });
  });
}
