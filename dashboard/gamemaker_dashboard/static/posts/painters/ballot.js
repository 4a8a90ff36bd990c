import { drawBoard, drawCard } from "../../stage/board.js";
import { circleIn, columns, inset, rows } from "../../stage/layout.js";
import { drawSeal } from "../../stage/medallion.js";
import { slab } from "../../stage/paint.js";
import { BACKGROUND, BORDER, FINISH, GOLD, MUTED, SURFACE, TEXT } from "../../stage/palette.js";
import { heightOf, write } from "../../stage/text.js";

const [SEAL, TALLY, REPLY] = [50, 54, 62];
const OPTION = { padding: 16, roomy: 66 };

/** The sizes of the words, at a share of their largest. @param {number} share */
const stylesAt = (share) =>
  /** @type {const} */ ({
    asked: { size: 27 * share, least: 6, lines: 40 },
    text: { size: 20 * share, least: 6, lines: 20, align: "left" },
    note: { size: Math.min(13, 17 * share), least: 6, lines: 20, align: "left" },
  });

/** A question, a poll or an answer. All its options share a size. @param {Frame} frame @param {Ballot} ballot */
export function ballot(frame, { title, text, options, reply }) {
  const { pen } = frame;
  const whole = drawBoard(frame, title);
  const [body, foot] = rows(whole, reply ? [whole.height - REPLY, REPLY] : [1, 0]);
  const width = body.width - SEAL - (reply ? 10 : TALLY);
  /** @param {number} share */
  function measured(share) {
    const styles = stylesAt(share);
    const parts = options.map((option) => [
      heightOf(pen, option.text, width, styles.text),
      heightOf(pen, option.note, width, styles.note),
    ]);
    const needs = parts.map(([above, below]) => above + below + OPTION.padding * share + 4);
    const asked = heightOf(pen, text, body.width - 16, styles.asked) + 16 * share;
    return {
      styles,
      parts,
      needs,
      spare: needs.reduce((rest, each) => rest - each, body.height - asked),
    };
  }
  let share = 1;
  while (share > 0.3 && measured(share).spare < 0) share *= 0.92;
  const { styles, parts, needs, spare } = measured(share);
  const extra = (0.7 * spare) / options.length;
  const heights = needs.map((each) => Math.min(each + extra, Math.max(each + 8, OPTION.roomy)));
  const left = heights.reduce((rest, each) => rest - each, body.height);
  const [top, ...cards] = rows(body, [left, ...heights]);
  const everyone = options.reduce((sum, { count = 0 }) => sum + count, 0);
  write(pen, text, inset(top, 8, 2), styles.asked);
  options.forEach((option, index) => {
    const [card, [above, below]] = [inset(cards[index], 0, 2.5), parts[index]];
    const [seal, words, tally] = columns(card, [SEAL, width, card.width - SEAL - width]);
    const [answer, note] = rows(inset(words, 0, (card.height - above - below) / 2), [above, below]);
    drawCard(pen, card, option.right ? GOLD : BORDER, option.right ? FINISH.right : SURFACE);
    drawSeal(pen, circleIn(inset(seal, 8, 3)), option.key);
    write(pen, option.text, answer, styles.text);
    write(pen, option.note, note, { ...styles.note, colour: option.right ? TEXT : MUTED });
    drawTally(pen, tally, option, everyone);
  });
  if (reply) drawReply(pen, { ...foot, y: foot.y + 8, height: foot.height - 8 }, reply);
}

/** @param {Pen} pen @param {Box} box @param {BallotOption} option @param {number} everyone */
function drawTally(pen, box, { right, count }, everyone) {
  if (count === undefined) return;
  const ruling = typeof right === "boolean" ? (right ? "Correct" : "Wrong") : `of ${everyone}`;
  const [figure, word] = rows(inset(box, 4, Math.max(2, box.height / 2 - 20)), [64, 36]);
  write(pen, String(count), figure, { size: 22, colour: right ? GOLD : TEXT });
  write(pen, ruling, word, { size: 12, least: 8, colour: right ? GOLD : MUTED });
}

/** @param {Pen} pen @param {Box} box @param {{when: string, how: string}} reply */
function drawReply(pen, box, { when, how }) {
  const [above, below] = rows(inset(box, 10, 6), [58, 42]);
  slab(pen, box, GOLD, 8);
  write(pen, when, above, { size: 19, colour: BACKGROUND, lines: 1 });
  write(pen, how, below, { size: 14, least: 8, colour: BACKGROUND, lines: 1 });
}
