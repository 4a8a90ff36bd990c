/** @import {Painter} from "../frame.js" */
/** @import {ApprovalScene} from "../view.js" */
import { drawBoard } from "../board.js";
import { drawRanking } from "../ranking.js";
import { approvalInWords, numeral, tributeOf } from "../words.js";

/** @type {Painter<ApprovalScene>} */
export const approval = {
  centred: true,

  describe: (view, { title, rows }) =>
    [
      title,
      ...rows.map((row) => `${tributeOf(view, row.tribute).name}: ${approvalInWords(row)}`),
    ].join(". "),

  draw(frame, { title, rows }) {
    const ranks = rows.map((row) => ({
      who: tributeOf(frame.view, row.tribute),
      value: row.approval,
      figures: [numeral(row.approval)],
    }));
    drawRanking(frame, drawBoard(frame, title), ["Points"], ranks);
  },
};
