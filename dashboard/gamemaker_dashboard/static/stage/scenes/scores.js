import { drawBoard, drawHeading, drawReadout } from "../board.js";
import { circleIn, scaled, squareRound } from "../layout.js";
import { drawMedallion, drawSeal } from "../medallion.js";
import { easeOut, runningOrder, since, TURN } from "../motion.js";
import { disc, faint, layer } from "../paint.js";
import { GOLD, SURFACE, TEXT } from "../palette.js";
import { drawRanking } from "../ranking.js";
import { write } from "../text.js";
import { districtOf, tributeOf } from "../words.js";

const BEST_SCORE = 12;
const FADE_SECONDS = 0.4;

/** @param {View} view @param {ScoreRow} row */
const scored = (view, { tribute, score }) => `${tributeOf(view, tribute).name}: ${score}`;

/** Equal scores stay in roster order. @param {ScoresScene} scene */
const highestFirst = ({ rows }) => [...rows].sort((one, other) => other.score - one.score);

/** @param {ScoresScene} scene @param {number} time */
const told = (scene, time) => runningOrder(scene).turns.filter(({ toldAt }) => toldAt <= time);

/** @type {Painter<ScoresScene>} */
export const scores = {
  centred: (scene, time) => time >= runningOrder(scene).boardAt,

  describe(view, scene, time) {
    const rows = time < runningOrder(scene).boardAt ? told(scene, time) : highestFirst(scene);
    return [scene.title, ...rows.map((row) => scored(view, row))].join(". ");
  },

  announce(view, scene, time) {
    const latest = told(scene, time).pop();
    return latest ? scored(view, latest) : "";
  },

  beats(scene) {
    const { turns, boardAt } = runningOrder(scene);
    const changes = turns.flatMap(({ calledAt, toldAt }) => [calledAt, toldAt]);
    return [...changes, boardAt, boardAt + FADE_SECONDS];
  },

  draw(frame, scene) {
    const { turns, boardAt } = runningOrder(scene);
    if (frame.time < boardAt) {
      const called = turns.filter(({ calledAt }) => calledAt <= frame.time).length;
      const index = Math.max(0, called - 1);
      const count = scene.rows.length;
      drawHeading(frame, scene.title, `${count - turns.length + index + 1} of ${count}`);
      return drawSpotlight(frame, turns[index]);
    }
    const body = drawBoard(frame, scene.title);
    const ranks = highestFirst(scene).map(({ tribute, score }) => ({
      who: tributeOf(frame.view, tribute),
      value: score,
      figures: [String(score)],
    }));
    layer(frame.pen, since(frame, boardAt, FADE_SECONDS), () => {
      drawRanking(frame, body, ["Score"], ranks);
    });
  },
};

/** @param {Frame} frame @param {ScoreRow & {calledAt: number, toldAt: number}} turn */
function drawSpotlight(frame, { tribute, score, calledAt, toldAt }) {
  const { pen } = frame;
  const who = tributeOf(frame.view, tribute);
  const circle = circleIn(frame.figure, 0.94);
  const shown = easeOut(since(frame, toldAt, FADE_SECONDS));
  const { x, y, radius } = circle;
  const seal = { x, y: y + radius * 0.66, radius: radius * 0.38 };
  disc(pen, scaled(circle, 1.03), faint(SURFACE, 0.93));
  drawGauge(frame, scaled(circle, 0.92), score * shown);
  layer(pen, since(frame, calledAt, FADE_SECONDS / 2), () => {
    drawMedallion(pen, scaled(circle, 0.72), who);
  });
  drawSeal(pen, seal, "");
  layer(pen, shown, () =>
    write(pen, String(score), squareRound(seal), { size: seal.radius * 1.1 }),
  );
  drawReadout(frame, {
    headline: who.name,
    detail: districtOf(who),
    verdict: `Scores ${score} out of ${BEST_SCORE}`,
    verdictOpacity: shown,
  });
}

/** A light for each point, open at the foot for the seal. @param {Frame} frame @param {Circle} circle @param {number} lit */
function drawGauge({ pen }, { x, y, radius }, lit) {
  const step = (TURN * 0.84) / BEST_SCORE;
  pen.lineWidth = radius * 0.12;
  for (let point = 0; point < BEST_SCORE; point++) {
    const from = TURN * 0.33 + point * step;
    pen.beginPath();
    pen.arc(x, y, radius, from + 0.025, from + step - 0.025);
    pen.strokeStyle = point < lit ? GOLD : faint(TEXT, 0.16);
    pen.stroke();
  }
}
