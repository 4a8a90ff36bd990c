import { drawBoard } from "../board.js";
import { drawBowl, drawSlip } from "../bowl.js";
import { drawDistricts } from "../districts.js";
import { circleIn, columns, inset, packed, rows, scaled, squareRound, tiles } from "../layout.js";
import { drawMedallion, drawSeal } from "../medallion.js";
import { easeInOut, easeOut, since, TURN } from "../motion.js";
import { disc, faint, layer, radial, ring } from "../paint.js";
import { BACKGROUND, GOLD, MUTED } from "../palette.js";
import { portraitAt } from "../portraits.js";
import { bestGrid } from "../roster.js";
import { TITLE, write } from "../text.js";
import { districtOf, listed, tributeOf } from "../words.js";

const FADE_SECONDS = 0.4;
const FLIGHT_SECONDS = 0.8;
const IN_ONE_ROW = 12;
const SEAT_SHAPE = 0.8;

/** A live reaping's tributes are not in the season yet. @param {View} view @param {ReapingSeat} seat @returns {Tribute} */
function sitterOf(view, { tribute: id, name, portrait = null }) {
  const known = view.season?.tributes.some((tribute) => tribute.id === id);
  return known
    ? tributeOf(view, id)
    : { id, name, portrait, district: "", left: null, sponsors: 0 };
}

/** @param {ReapingSeat} seat @param {number} time */
const isTold = ({ name, told_at }, time) => Boolean(name) && (told_at ?? 0) <= time;

/** @param {ReapingScene} scene */
const turnsOf = ({ districts }) => districts.filter(({ called_at }) => called_at !== null);

/** @param {ReapingScene} scene @param {number} time */
const calledBy = (scene, time) => turnsOf(scene).filter((turn) => Number(turn.called_at) <= time);

/** @param {ReapingScene} scene @param {number} time */
const toldSoFar = (scene, time) =>
  calledBy(scene, time).flatMap((turn) => {
    const names = turn.seats.filter((seat) => isTold(seat, time)).map(({ name }) => name);
    return names.length ? `${districtOf(turn)}: ${listed(names)}` : [];
  });

/** @type {Painter<ReapingScene>} */
export const reaping = {
  centred: true,

  describe: (_, scene, time) => [scene.title, ...toldSoFar(scene, time)].join(". "),

  announce: (_, scene, time) =>
    time >= scene.reveal_at ? scene.verdict : (toldSoFar(scene, time).pop() ?? ""),

  beats(scene) {
    const changes = turnsOf(scene).flatMap(({ called_at, seats }) => [
      Number(called_at),
      ...seats.flatMap(({ told_at }) => told_at ?? []),
    ]);
    return [scene.starts_at, ...changes, scene.reveal_at, scene.reveal_at + FADE_SECONDS];
  },

  draw(frame, scene) {
    if (frame.time >= scene.reveal_at) return drawResult(frame, scene);
    const { pen, portrait, view, still, time } = frame;
    // Asking for a portrait fetches it, ahead of its turn.
    for (const { seats } of scene.districts)
      for (const seat of seats) portraitAt(seat.portrait ?? null);
    const called = calledBy(scene, time);
    const turn = called[called.length - 1];
    const title = turn ? districtOf(turn) : scene.title;
    const subtitle = [view.season?.name, turn ? scene.title : scene.source].filter(Boolean);
    const [main, strip] = rows(drawBoard(frame, title, subtitle.join(" · ")), [88, 12]);
    const [bowl, seats] = portrait ? rows(main, [62, 38]).reverse() : columns(main, [34, 66]);
    const glass = drawBowl(pen, circleIn(bowl, 0.94), still ? 0 : time - scene.starts_at);
    drawProgress(frame, strip, turnsOf(scene), called.length);
    if (turn) return drawSeats(frame, seats, turn, glass);
    const style = { size: portrait ? 32 : 52, face: TITLE };
    write(pen, "The names are in the bowl", inset(seats, seats.width * 0.12, 0), style);
  },
};

/** @param {Frame} frame @param {ReapingScene} scene */
function drawResult(frame, scene) {
  const body = drawBoard(frame, scene.title);
  const districts = scene.districts.map(({ district, seats }) => {
    return { district, tributes: seats.map((seat) => sitterOf(frame.view, seat)) };
  });
  layer(frame.pen, since(frame, scene.reveal_at, FADE_SECONDS), () => {
    drawDistricts(frame, body, districts);
  });
}

/** @param {Frame} frame @param {Box} box @param {ReapingDistrict[]} turns @param {number} called */
function drawProgress({ pen }, box, turns, called) {
  const widest = Math.min(38, box.width / Math.min(turns.length, IN_ONE_ROW));
  packed(box, turns.length, widest).forEach((place, index) => {
    const [circle, now] = [scaled(place, 0.84), index === called - 1];
    const colour = index < called ? GOLD : MUTED;
    if (now) disc(pen, circle, GOLD);
    else ring(pen, circle, faint(colour, index < called ? 1 : 0.35), 1);
    const style = { size: circle.radius * 1.1, least: 6, colour: now ? BACKGROUND : colour };
    write(pen, turns[index].district, squareRound(circle), style);
  });
}

/** @param {Frame} frame @param {Box} box @param {ReapingDistrict} turn @param {Circle} glass */
function drawSeats(frame, box, { seats, called_at }, glass) {
  const { across, down, size } = bestGrid(box, seats.length, SEAT_SHAPE);
  const width = Math.min(box.width / across, size * 1.2);
  const cells = tiles(box, seats.length, across, {
    width,
    height: Math.min(box.height / down, size),
  });
  const parts = cells.map((cell) => rows(inset(cell, cell.width * 0.04, 1), [68, 32]));
  const circles = parts.map(([face]) => circleIn(face, 0.92));
  layer(frame.pen, since(frame, Number(called_at), FADE_SECONDS), () => {
    seats.forEach((seat, index) => {
      drawSeat(frame, circles[index], parts[index][1], seat);
    });
  });
  seats.forEach(({ told_at }, index) => {
    if (told_at !== null) drawFlight(frame, glass, circles[index], told_at);
  });
}

/** @param {Frame} frame @param {Circle} circle @param {Box} words @param {ReapingSeat} seat */
function drawSeat(frame, circle, words, seat) {
  const { pen } = frame;
  if (!isTold(seat, frame.time)) return layer(pen, 0.5, () => drawSeal(pen, circle, "?"));
  const who = sitterOf(frame.view, seat);
  const shown = easeOut(since(frame, seat.told_at ?? 0, FADE_SECONDS));
  const flare = scaled(circle, 1.5);
  layer(pen, 1 - 0.7 * since(frame, seat.told_at ?? 0, 1), () => {
    disc(pen, flare, radial(pen, flare, [GOLD, faint(GOLD, 0.7), faint(GOLD, 0)]));
  });
  drawMedallion(pen, scaled(circle, 0.8 + 0.2 * shown), who);
  const style = { size: Math.min(36, words.height * 0.4), least: 7, lines: 3 };
  layer(pen, shown, () => write(pen, who.name, words, style));
}

/** A slip leaves the bowl, and lands as its name is told. @param {Frame} frame @param {Circle} from @param {Circle} to @param {number} toldAt */
function drawFlight(frame, from, to, toldAt) {
  const flown = since(frame, toldAt - FLIGHT_SECONDS, FLIGHT_SECONDS);
  if (flown <= 0 || flown >= 1) return;
  const along = easeInOut(flown);
  /** @param {number} start @param {number} bend @param {number} end */
  const curve = (start, bend, end) =>
    (1 - along) ** 2 * start + 2 * along * (1 - along) * bend + along ** 2 * end;
  const place = {
    x: curve(from.x, from.x, to.x),
    y: curve(from.y, from.y - from.radius * 1.7, to.y),
    radius: curve(from.radius * 0.13, from.radius * 0.2, to.radius * 0.5),
  };
  drawSlip(frame.pen, place, (1 - along) * TURN);
}
