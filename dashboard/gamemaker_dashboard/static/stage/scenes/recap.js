import { drawBoard, drawList, roomIn } from "../board.js";
import { circleIn, columns, inset, rows } from "../layout.js";
import { drawMedallion } from "../medallion.js";
import { easeInOut, since } from "../motion.js";
import { layer, slab } from "../paint.js";
import { BORDER, GOLD, MUTED, RED, TEXT } from "../palette.js";
import { write } from "../text.js";
import { counted, listed, stopped, tributeOf } from "../words.js";

const FADE_SECONDS = 0.8;
const LABELS = { fight: "Fight", wound: "Wounded", death: "Fallen", victory: "Victor" };
const ROW = { height: 36, width: 360 };
/** The room that the closing note takes for each letter, in square units. */
const LETTER = 105;

/** @param {RecapScene} scene */
const interval = ({ rows }) => Math.min(0.7, 4 / rows.length);

/** @type {Painter<RecapScene>} */
export const recap = {
  centred: true,

  describe: (_view, { title, rows, standing }) =>
    [`${title}.`, ...rows.map((row) => `${LABELS[row.occasion]}: ${row.words}`), standing].join(
      " ",
    ),

  beats: (scene) => [
    scene.starts_at,
    scene.starts_at + scene.rows.length * interval(scene) + FADE_SECONDS,
  ],

  draw(frame, scene) {
    const { pen } = frame;
    const body = drawBoard(frame, scene.title, scene.standing);
    const { list, told, foot, note } = arranged(frame.view, body, scene.rows);
    /** @param {number} index */
    const shown = (index) =>
      easeInOut(since(frame, scene.starts_at, FADE_SECONDS, index * interval(scene)));
    drawList(frame, list, told, {
      heights: [ROW.height, 62, 84],
      leastWidth: ROW.width,
      drawRow: (box, row, index) =>
        layer(pen, shown(index), () => drawTale(frame, inset(box, 0, 2), row)),
    });
    layer(pen, shown(told.length), () =>
      write(pen, note, foot, { size: 14, least: 6, colour: MUTED, lines: 40 }),
    );
  },
};

/**
 * Where there is no room for every line, the victory and the newest deaths keep theirs. A note at
 * the foot names the rest of the fallen, and counts the wounds and fights.
 * @param {View} view @param {Box} body @param {RecapRow[]} all
 */
function arranged(view, body, all) {
  const order = ["victory", "death", "wound", "fight"];
  const foremost = order.flatMap((kind) => all.filter((row) => row.occasion === kind).reverse());
  const most = roomIn(body, ROW.height, ROW.width);
  for (let count = Math.min(all.length, most.across * most.down); ; count--) {
    const kept = new Set(foremost.slice(0, count));
    const note = noteOf(
      view,
      all.filter((row) => !kept.has(row)),
    );
    const wanted = note ? Math.max(22, (note.length * LETTER) / body.width + 8) : 0;
    const height = Math.min(wanted, body.height * 0.7);
    const [list, foot] = rows(body, [body.height - height, height]);
    const { across, down } = roomIn(list, ROW.height, ROW.width);
    if (count <= across * down) return { list, told: all.filter((r) => kept.has(r)), foot, note };
  }
}

/** @param {View} view @param {RecapRow[]} untold */
function noteOf(view, untold) {
  /** @param {string} kind */
  const ofKind = (kind) => untold.filter((row) => row.occasion === kind);
  const fallen = ofKind("death").map((row) => tributeOf(view, row.tribute).name);
  const others = ["wound", "fight"]
    .filter((kind) => ofKind(kind).length)
    .map((kind) => counted(ofKind(kind).length, kind));
  const sentences = [
    others.length ? `Also today: ${listed(others)}.` : "",
    fallen.length ? stopped(`${fallen.length} more fell: ${listed(fallen)}`) : "",
  ];
  return sentences.join(" ").trim();
}

/** @param {Frame} frame @param {Box} box @param {RecapRow} row */
function drawTale({ pen, view, portrait }, box, { occasion, tribute, words }) {
  const side = Math.min(box.height, 58);
  const [face, , label, , line] = columns(box, [side, 6, 50, 8, box.width - side - 64]);
  const colour = { fight: MUTED, wound: GOLD, death: RED, victory: GOLD }[occasion];
  const { name, portrait: picture } = tributeOf(view, tribute);
  drawMedallion(
    pen,
    circleIn(face, 0.92),
    { name, portrait: picture },
    Number(occasion === "death"),
  );
  write(pen, LABELS[occasion], label, { size: 12, least: 8, colour, lines: 1 });
  slab(pen, { ...inset(label, 0, 4), x: label.x + label.width + 2, width: 1 }, BORDER);
  write(pen, words, line, { size: portrait ? 15 : 17, least: 8, align: "left", colour: TEXT });
}
