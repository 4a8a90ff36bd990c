import { drawBoard } from "../board.js";
import { drawRanking } from "../ranking.js";
import { approvalInWords, numeral, oddsInWords, percent, tributeOf } from "../words.js";

/** @type {Painter<ApprovalScene>} */
export const approval = {
  centred: true,

  describe: (view, scene) => readOut(view, scene, approvalInWords),

  draw(frame, { title, rows }) {
    const ranks = rows.map((row) => ({
      who: tributeOf(frame.view, row.tribute),
      value: row.approval,
      figures: [numeral(row.approval)],
    }));
    drawRanking(frame, drawBoard(frame, title), ["Points"], ranks);
  },
};

/** @type {Painter<OddsScene>} */
export const odds = {
  centred: true,

  describe: (view, scene) => readOut(view, scene, oddsInWords),

  draw(frame, { title, rows }) {
    const ranks = rows.map(({ tribute, entries, share, chance }) => ({
      who: tributeOf(frame.view, tribute),
      value: entries,
      figures: [String(entries), percent(share), percent(chance)],
    }));
    drawRanking(frame, drawBoard(frame, title), ["Entries", "Next spin", "Today"], ranks);
  },
};

/**
 * @template {{tribute: number}} Row
 * @param {View} view @param {{title: string, rows: Row[]}} scene @param {(row: Row) => string} words
 */
const readOut = (view, { title, rows }, words) =>
  [title, ...rows.map((row) => `${tributeOf(view, row.tribute).name}: ${words(row)}`)].join(". ");
