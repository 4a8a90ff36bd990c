import { drawBoard, drawCitation } from "../board.js";
import { circleIn, rows, scaled } from "../layout.js";
import { drawLaurel, drawMedallion } from "../medallion.js";
import { clamp, easeInOut, easeOut, since, TURN } from "../motion.js";
import { disc, faint, layer, metal, radial, ring, star, ticks } from "../paint.js";
import { GOLD } from "../palette.js";
import { drawRoster } from "../roster.js";
import { write } from "../text.js";
import { approvalInWords, counted, districtOf, listed, tributeOf } from "../words.js";

const halo = () => [GOLD, faint(GOLD, 0.4), faint(GOLD, 0)];
const STARS = 16;
const ENTRANCE_SECONDS = 2;

/** @type {Painter<FavouriteScene>} */
export const favourite = {
  describe(view, scene) {
    const names = listed(scene.tributes.map((id) => tributeOf(view, id).name));
    if (scene.title) return `${scene.title}: ${names}. ${scene.line}.`;
    const honour = scene.tributes.length > 1 ? "are the Fan Favourites" : "is the Fan Favourite";
    return `${names} ${honour}, with ${approvalInWords(scene)}.`;
  },

  beats: ({ starts_at }) => [starts_at, starts_at + ENTRANCE_SECONDS],

  centred: ({ tributes }) => tributes.length > 1,

  draw(frame, scene) {
    const tributes = scene.tributes.map((id) => tributeOf(frame.view, id));
    const progress = since(frame, scene.starts_at, ENTRANCE_SECONDS);
    const { title, line } = scene;
    if (tributes.length > 1) {
      const tied = line ?? `Tied on ${approvalInWords(scene)}`;
      const body = drawBoard(frame, title ?? "Fan Favourites", tied);
      const look = { colour: GOLD, opacity: easeOut(progress) };
      const sitters = tributes.map((one) => ({ tribute: one, notes: [districtOf(one)], ...look }));
      return drawRoster(frame, body, sitters);
    }
    const [tribute] = tributes;
    const circle = circleIn(frame.figure, 0.98);
    drawStars(frame, circle, progress);
    drawMedallion(frame.pen, scaled(circle, 0.6), tribute);
    drawCitation(frame, title ?? "Fan Favourite", tribute, {
      verdict: line ?? approvalInWords(scene),
    });
  },
};

/** They light up one after another. @param {Frame} frame @param {Circle} circle @param {number} progress */
function drawStars({ pen }, circle, progress) {
  disc(pen, circle, radial(pen, circle, halo()));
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

/** @type {Painter<VictorScene>} */
export const victor = {
  describe(view, { tribute, tributes = [tribute] }) {
    const names = listed(tributes.map((id) => tributeOf(view, id).name));
    return `${names} ${tributes.length > 1 ? "are the victors" : "is the victor"}.`;
  },

  centred: ({ tributes = [] }) => tributes.length > 1,

  draw(frame, scene) {
    if (scene.tributes && scene.tributes.length > 1)
      return drawJointVictors(frame, scene.tributes, scene.story);
    const { pen, view } = frame;
    const { tributes = [], day = 0 } = view.season ?? {};
    const tribute = tributeOf(view, scene.tribute);
    const circle = circleIn(frame.figure, 0.98);
    const glow = radial(pen, circle, halo());
    disc(pen, circle, glow);
    ticks(pen, circle, 0.5, 90, glow, 1.2);
    drawLaurel(pen, scaled(circle, 0.92));
    drawMedallion(pen, scaled(circle, 0.6), tribute);
    const verdict = `The last of ${counted(tributes.length, "tribute")}, after ${counted(day, "day")}`;
    drawCitation(frame, "The victor", tribute, { verdict, story: scene.story });
  },
};

/** @param {Frame} frame @param {number[]} ids */
function drawJointVictors(frame, ids, story = "") {
  const { tributes = [], day = 0 } = frame.view.season ?? {};
  const share = `${ids.length} of ${counted(tributes.length, "tribute")}`;
  const body = drawBoard(frame, "The victors", `${share}, crowned by the host on Day ${day}`);
  const sitters = ids.map((id) => {
    const tribute = tributeOf(frame.view, id);
    return { tribute, notes: [districtOf(tribute)], colour: GOLD, wreathed: true };
  });
  const [faces, line] = rows(body, story ? [86, 14] : [1, 0]);
  drawRoster(frame, faces, sitters);
  write(frame.pen, story, line, { size: frame.portrait ? 15 : 21, least: 8 });
}
