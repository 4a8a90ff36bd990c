/** @import {Painter} from "../frame.js" */
/** @import {VictorScene} from "../view.js" */
import { drawHeading, drawReadout } from "../captions.js";
import { circleIn, scaled } from "../layout.js";
import { drawLaurel, drawMedallion } from "../medallion.js";
import { disc, faint, radial, ticks } from "../paint.js";
import { GOLD } from "../palette.js";
import { counted, districtOf, tributeOf } from "../words.js";

/** @type {Painter<VictorScene>} */
export const victor = {
  describe: (view, scene) => `${tributeOf(view, scene.tribute).name} is the victor.`,

  draw(frame, scene) {
    const { pen, view, portrait } = frame;
    const { season } = view;
    const tribute = tributeOf(view, scene.tribute);
    const circle = circleIn(frame.figure, 0.98);
    const glow = radial(pen, circle, [GOLD, faint(GOLD, 0.4), faint(GOLD, 0)]);
    disc(pen, circle, glow);
    ticks(pen, circle, 0.5, 90, glow, 1.2);
    drawLaurel(pen, scaled(circle, 0.92));
    drawMedallion(pen, scaled(circle, 0.6), tribute);
    drawHeading(frame, "The victor", portrait ? (season?.name ?? "") : "");
    drawReadout(frame, {
      headline: tribute.name,
      detail: districtOf(tribute),
      verdict: season
        ? `The last of ${counted(season.tributes.length, "tribute")}, after ${counted(season.day, "day")}`
        : "",
    });
  },
};
