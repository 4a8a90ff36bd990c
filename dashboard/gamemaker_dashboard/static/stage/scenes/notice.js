import { drawBoard, drawCard, drawList } from "../board.js";
import { columns, inset, rows } from "../layout.js";
import { faint } from "../paint.js";
import { GOLD } from "../palette.js";
import { write } from "../text.js";

/** @type {Painter<NoticeScene>} */
export const notice = {
  centred: true,

  describe: (_view, { title, lines, code }) => [`${title}.`, ...lines, code].join(" ").trim(),

  draw(frame, { title, lines, code }) {
    const { pen, portrait } = frame;
    const body = inset(drawBoard(frame, title), portrait ? 6 : 50, 6);
    const [words, , plaque] = rows(body, code ? [58, 3, 39] : [1, 0, 0]);
    const size = (portrait ? 18 : 26) * (code || lines.length > 3 ? 1 : 1.3);
    drawList(frame, words, lines, {
      heights: [18, 18, size * (lines.length > 1 ? 3.6 : 8)],
      leastWidth: words.width,
      drawRow: (box, line) => write(pen, line, inset(box, 0, 2), { size, lines: 8 }),
    });
    if (code) drawCode(frame, plaque, code);
  },
};

/** In groups, so that it can be compared by eye. @param {Frame} frame @param {Box} box @param {string} code */
function drawCode({ pen, portrait }, box, code) {
  const groups = code.match(/.{1,8}/g) ?? [];
  const across = portrait ? 2 : 4;
  const area = inset(box, portrait ? 44 : 24, portrait ? 10 : 18);
  const cells = rows(area, Array(Math.ceil(groups.length / across)).fill(1)).flatMap((row) =>
    columns(row, Array(across).fill(1)),
  );
  drawCard(pen, box, faint(GOLD, 0.6));
  groups.forEach((group, index) => {
    write(pen, group, cells[index], { size: portrait ? 23 : 34, colour: GOLD, lines: 1 });
  });
}
