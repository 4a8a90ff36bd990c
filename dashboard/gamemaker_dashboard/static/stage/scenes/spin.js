/** @import {Wedge} from "../wedges.js" */
import { drawHeading, drawReadout } from "../board.js";
import { drawDie } from "../die.js";
import { drawBesideTheWheel, drawIntroduction, finalistsInWords } from "../finalists.js";
import { scaled } from "../layout.js";
import { drawMedallion, drawSeal } from "../medallion.js";
import {
  clamp,
  easeOut,
  heartbeats,
  introductionOf,
  SETTLE_SECONDS,
  since,
  turning,
} from "../motion.js";
import { disc, faint, layer, radial, ring } from "../paint.js";
import { BACKGROUND, GOLD, LIGHT, RED, TEXT } from "../palette.js";
import { isOnTheLeft, spinRotation, totalEntries, underPointer, wedgesOf } from "../wedges.js";
import { CENTREPIECE, drawFace, drawHousing, drawWedge, turned, wheelCircle } from "../wheel.js";
import { counted, districtOf, percent, WHEEL_NAMES } from "../words.js";

const CANNON_SECONDS = 2.3;

/** @type {Painter<SpinScene>} */
export const spin = {
  centred: (scene, time) => introducing(scene, time),

  describe(view, scene, time) {
    const words = `${scene.title}. ${WHEEL_NAMES[scene.wheel]}. ${scene.source}`;
    const { finalists, reveal_at } = scene;
    return finalists && time < reveal_at ? `${finalistsInWords(view, finalists)} ${words}` : words;
  },

  beats({ starts_at, spins_at = starts_at, stops_at, reveal_at, fatal }) {
    const { calledAt, facingAt } = introductionOf(starts_at);
    const introduced = [...calledAt, facingAt].filter((at) => at < spins_at);
    const rests = reveal_at + (fatal ? CANNON_SECONDS : SETTLE_SECONDS);
    return [...introduced, spins_at, stops_at, reveal_at, rests];
  },

  draw(frame, scene) {
    if (scene.finalists && introducing(scene, frame.time)) {
      drawIntroduction(frame, scene.finalists, scene.starts_at);
    } else drawSpin(frame, turning(scene));
  },
};

/** @param {SpinScene} scene @param {number} time */
const introducing = ({ starts_at, spins_at = starts_at }, time) =>
  starts_at < spins_at && time < spins_at;

/** @param {Frame} frame @param {SpinScene} scene */
function drawSpin(frame, scene) {
  const wedges = wedgesOf(frame.view, scene.slices);
  const landed = wedges.find(({ tribute }) => tribute.id === scene.landed);
  if (!landed) throw new Error("The spin landed on a tribute who is not on its wheel.");
  const stopped = frame.time >= scene.stops_at;
  const seconds = scene.stops_at - scene.starts_at;
  const progress = frame.still ? Number(stopped) : since(frame, scene.starts_at, seconds);
  const rotation = spinRotation(scene, landed, progress);
  const pointed = progress > 0 ? underPointer(wedges, rotation) : null;
  const dead = scene.fatal && frame.time >= scene.reveal_at;
  const { finalists } = scene;

  if (finalists && !stopped && !frame.still) drawHeartbeat(frame, scene, progress);
  if (finalists) drawHeading(frame, "The last spin", `${scene.title} · ${scene.source}`);
  else drawHeading(frame, scene.title, scene.source);
  // Names turn upright only once it has stopped. Any sooner, and they would tell where it will.
  const righted = since(frame, scene.stops_at, SETTLE_SECONDS);
  if (righted < 1) drawFace(frame, wedges, rotation);
  layer(frame.pen, righted, () => drawFace(frame, wedges, rotation, rotation));
  if (pointed) drawPointed(frame, scene, pointed, { rotation, progress, dead });
  drawHousing(frame);
  if (stopped) drawCentrepiece(frame, scene, landed, dead);
  if (finalists && !stopped)
    drawBesideTheWheel(frame, finalists, pointed?.tribute.id, lightAt(progress));
  else drawOutcome(frame, scene, pointed, dead);
  if (dead) drawFlash(frame, since(frame, scene.reveal_at, 1.1));
}

/** At speed a lit slice would strobe, so the light comes up as the wheel slows. @param {number} progress */
const lightAt = (progress) => clamp((progress - 0.55) / 0.25);

/** A glow round the rim, which swells with each beat. @param {Frame} frame @param {SpinScene} scene @param {number} progress */
function drawHeartbeat(frame, scene, progress) {
  const latest = Math.max(scene.starts_at, ...heartbeats(scene).filter((at) => at <= frame.time));
  const swell = 1 - easeOut(since(frame, latest, 0.8));
  const halo = scaled(wheelCircle(frame), 1.25 + 0.04 * swell);
  const colours = [RED, RED, RED, RED, faint(RED, 0.5), faint(RED, 0)];
  layer(frame.pen, (0.3 + 0.5 * progress) * (0.6 + 0.4 * swell), () => {
    disc(frame.pen, halo, radial(frame.pen, halo, colours));
  });
}

/**
 * The drawn slice keeps its size, so that any frame agrees with the share beside it.
 * @param {Frame} frame @param {SpinScene} scene @param {Wedge} wedge
 * @param {{rotation: number, progress: number, dead: boolean}} wheel
 */
function drawPointed(frame, scene, wedge, { rotation, progress, dead }) {
  const { pen } = frame;
  const shade = dead ? 0.55 * since(frame, scene.reveal_at, 1) : 0;
  const light = lightAt(progress);
  const flipped = progress === 1 && isOnTheLeft(wedge, rotation);
  turned(frame, rotation, (radius) => {
    layer(pen, shade, () => disc(pen, { x: 0, y: 0, radius }, BACKGROUND));
    layer(pen, light, () => drawWedge(pen, wedge, radius, dead ? RED : GOLD, BACKGROUND, flipped));
  });
}

/**
 * The hub opens on the severity die, or on the tribute's medallion.
 * @param {Frame} frame @param {SpinScene} scene @param {Wedge} landed @param {boolean} dead
 */
function drawCentrepiece(frame, scene, landed, dead) {
  const { pen } = frame;
  const { severity, stops_at: from, reveal_at: revealAt } = scene;
  const opened = easeOut(since(frame, from, 0.45));
  const circle = scaled(wheelCircle(frame), CENTREPIECE * (0.7 + 0.3 * opened));
  layer(pen, opened, () => {
    disc(pen, scaled(circle, 1.06), BACKGROUND);
    if (severity) {
      drawSeal(pen, circle, "");
      return drawDie(frame, scaled(circle, 0.47), { value: severity.die, from, revealAt });
    }
    const gone = dead ? since(frame, revealAt, 1.6, 0.7) : 0;
    // In a replay, the season already knows what became of them.
    const { name, portrait } = landed.tribute;
    drawMedallion(pen, circle, { name, portrait }, gone);
  });
}

/** @param {Frame} frame @param {SpinScene} scene @param {Wedge | null} pointed @param {boolean} dead */
function drawOutcome(frame, scene, pointed, dead) {
  const total = totalEntries(scene.slices);
  if (!pointed) {
    const headline = frame.time < scene.starts_at ? "Stand by" : "Spinning…";
    return drawReadout(frame, { headline, detail: counted(total, "entry", "entries") });
  }
  const { tribute, entries } = pointed;
  const odds = `${counted(entries, "entry", "entries")} · ${percent(entries, total)}`;
  const story = frame.time >= scene.reveal_at ? scene.story : "";
  const fate = scene.fatal ? "Fallen" : `A ${scene.severity?.label} wound`;
  drawReadout(frame, {
    label: districtOf(tribute),
    headline: tribute.name,
    detail: story ? `${fate} · ${odds}` : odds,
    story,
    accent: dead ? RED : GOLD,
    verdict: scene.verdict,
    verdictOpacity: since(frame, scene.reveal_at, SETTLE_SECONDS),
  });
}

/** One flash and a shock wave. @param {Frame} frame @param {number} progress */
function drawFlash(frame, progress) {
  const { pen } = frame;
  const circle = wheelCircle(frame);
  layer(pen, (1 - progress) ** 2, () => {
    const glare = scaled(circle, 1.8);
    disc(
      pen,
      glare,
      radial(pen, glare, [LIGHT ? BACKGROUND : TEXT, faint(RED, 0.5), faint(RED, 0)]),
    );
    ring(pen, scaled(circle, CENTREPIECE + 2 * easeOut(progress)), TEXT, 3);
  });
}
