import { drawBoard, drawCard } from "../../stage/board.js";
import { circleIn, inset, rows } from "../../stage/layout.js";
import { faint } from "../../stage/paint.js";
import { GOLD } from "../../stage/palette.js";
import { heightOf, TITLE, write } from "../../stage/text.js";
import { tributeOf } from "../../stage/words.js";
import { centred, drawHonoured } from "../parts.js";

const [LARGEST, LEAST] = [36, 8];

/** The host's own words, as large as they all fit. @param {Frame} frame @param {Announcement} announcement */
export function announcement(frame, { title, lines, tribute }) {
  const { pen } = frame;
  const card = inset(drawBoard(frame, title), 0, 4);
  drawCard(pen, card, faint(GOLD, 0.7));
  drawCard(pen, inset(card, 5), faint(GOLD, 0.25));
  const share = tribute === null ? 0 : lines.join("").length > 200 ? 34 : 54;
  const [figure, words] = rows(inset(card, 24, 20), [share, 100 - share]);
  if (tribute !== null) {
    const [who, [face, name]] = [tributeOf(frame.view, tribute), rows(figure, [78, 22])];
    drawHonoured(pen, circleIn(face), who, GOLD);
    write(pen, who.name, name, { size: 22, face: TITLE, colour: GOLD });
  }
  /** @param {number} size */
  const styleAt = (size) => ({ size, least: size, lines: 99 });
  /** @param {number} size */
  const heightsAt = (size) =>
    lines.map((line) => heightOf(pen, line, words.width, styleAt(size)) + size * 0.6);
  // Only what is too long to be a word, such as an address, may be split.
  const everyWord = lines.flatMap((line) => line.split(" ")).filter((word) => word.length < 40);
  /** @param {number} size */
  const fits = (size) =>
    heightsAt(size).reduce((sum, each) => sum + each) <= words.height &&
    everyWord.every((word) => heightOf(pen, word, words.width, styleAt(size)) < 2 * size);
  let size = LARGEST;
  while (size > LEAST && !fits(size)) size *= 0.93;
  centred(words, heightsAt(size)).forEach((box, index) => {
    write(pen, lines[index], box, styleAt(size));
  });
}
