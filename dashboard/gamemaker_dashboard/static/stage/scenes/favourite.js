/** @import {Frame, Painter} from "../frame.js" */
/** @import {Circle} from "../layout.js" */
/** @import {FavouriteScene} from "../view.js" */
import { drawBoard } from "../board.js";
import { drawHeading, drawReadout } from "../captions.js";
import { circleIn, scaled } from "../layout.js";
import { drawMedallion } from "../medallion.js";
import { clamp, easeInOut, easeOut, since, TURN } from "../motion.js";
import { disc, faint, layer, metal, radial, ring, star } from "../paint.js";
import { GOLD } from "../palette.js";
import { drawRoster } from "../roster.js";
import { approvalInWords, districtOf, listed, tributeOf } from "../words.js";

const STARS = 16;
const ENTRANCE_SECONDS = 2;

/** @type {Painter<FavouriteScene>} */
export const favourite = {
  describe(view, scene) {
    const names = listed(scene.tributes.map((id) => tributeOf(view, id).name));
    const honour = scene.tributes.length > 1 ? "are the Fan Favourites" : "is the Fan Favourite";
    return `${names} ${honour}, with ${approvalInWords(scene)}.`;
  },

  beats: ({ starts_at }) => [starts_at, starts_at + ENTRANCE_SECONDS],

  centred: ({ tributes }) => tributes.length > 1,

  draw(frame, scene) {
    const { view, portrait } = frame;
    const tributes = scene.tributes.map((id) => tributeOf(view, id));
    const progress = since(frame, scene.starts_at, ENTRANCE_SECONDS);
    if (tributes.length > 1) {
      const body = drawBoard(frame, "Fan Favourites", `Tied on ${approvalInWords(scene)}`);
      const look = { colour: GOLD, opacity: easeOut(progress) };
      const sitters = tributes.map((one) => ({ tribute: one, notes: [districtOf(one)], ...look }));
      return drawRoster(frame, body, sitters);
    }
    const [tribute] = tributes;
    const circle = circleIn(frame.figure, 0.98);
    drawStars(frame, circle, progress);
    drawMedallion(frame.pen, scaled(circle, 0.6), tribute);
    drawHeading(frame, "Fan Favourite", portrait ? (view.season?.name ?? "") : "");
    drawReadout(frame, {
      headline: tribute.name,
      detail: districtOf(tribute),
      verdict: approvalInWords(scene),
    });
  },
};

/** They light up one after another. @param {Frame} frame @param {Circle} circle @param {number} progress */
function drawStars({ pen }, circle, progress) {
  disc(pen, circle, radial(pen, circle, [GOLD, faint(GOLD, 0.4), faint(GOLD, 0)]));
  ring(pen, scaled(circle, 0.66), faint(GOLD, 0.5), 1);
  for (let index = 0; index < STARS; index++) {
    const lit = easeInOut(clamp(progress * STARS - index));
    const radius = circle.radius * (index % 2 ? 0.07 : 0.115) * lit;
    const place = { x: 0, y: -circle.radius * 0.82, radius };
    layer(pen, lit, () => {
      pen.translate(circle.x, circle.y);
      pen.rotate((TURN * index) / STARS);
      star(pen, place, metal(pen, place));
    });
  }
}
