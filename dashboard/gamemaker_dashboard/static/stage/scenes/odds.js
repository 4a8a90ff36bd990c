/** @import {Painter} from "../frame.js" */
/** @import {OddsScene} from "../view.js" */
import { drawBoard } from "../board.js";
import { drawRanking } from "../ranking.js";
import { oddsInWords, percent, tributeOf } from "../words.js";

/** @type {Painter<OddsScene>} */
export const odds = {
  centred: true,

  describe: (view, { title, rows }) =>
    [title, ...rows.map((row) => `${tributeOf(view, row.tribute).name}: ${oddsInWords(row)}`)].join(
      ". ",
    ),

  draw(frame, { title, rows }) {
    const today = rows.some(({ chance }) => chance != null);
    const ranks = rows.map(({ tribute, entries, share, chance }) => ({
      who: tributeOf(frame.view, tribute),
      value: entries,
      figures: [String(entries), percent(share), chance == null ? "" : percent(chance)].slice(
        0,
        today ? 3 : 2,
      ),
    }));
    const headings = ["Entries", "Next spin", ...(today ? ["Today"] : [])];
    drawRanking(frame, drawBoard(frame, title), headings, ranks);
  },
};
