/** @import {Wedge} from "../wedges.js" */
import { drawHeading, drawPlate } from "../board.js";
import { columns, inset, rows } from "../layout.js";
import { slab } from "../paint.js";
import { BORDER, GOLD, MUTED } from "../palette.js";
import { sharedSize, write } from "../text.js";
import { totalEntries, wedgesOf } from "../wedges.js";
import { drawFace, drawHousing } from "../wheel.js";
import { counted, percent } from "../words.js";

/** @param {WheelScene} scene */
const summary = ({ slices }) =>
  `${counted(slices.length, "tribute")} · ${counted(totalEntries(slices), "entry", "entries")}`;

/** @type {Painter<WheelScene>} */
export const wheel = {
  describe: (_view, scene) => `${scene.title}. ${summary(scene)}`,

  draw(frame, scene) {
    const wedges = wedgesOf(frame.view, scene.slices);
    drawHeading(frame, scene.title, summary(scene));
    drawFace(frame, wedges, 0);
    drawHousing(frame);
    drawMostAtRisk(frame, wedges, totalEntries(scene.slices));
  },
};

/** @param {Frame} frame @param {Wedge[]} wedges @param {number} total */
function drawMostAtRisk(frame, wedges, total) {
  const { pen, readout, portrait } = frame;
  const shown = portrait ? 3 : 6;
  const leaders = [...wedges].sort((a, b) => b.entries - a.entries).slice(0, shown);
  drawPlate(frame, readout);
  const list = inset(readout, 16, portrait ? 2 : 12);
  const [label, ...lines] = rows(list, [0.7, ...Array(shown).fill(1)]);
  if (leaders.length) write(pen, "Most entries", label, { size: 15, colour: MUTED, align: "left" });
  leaders.forEach((wedge, index) => {
    drawLeader(frame, lines[index], wedge, total, leaders);
  });
}

/** @param {Frame} frame @param {Box} box @param {Wedge} wedge @param {number} total @param {Wedge[]} leaders */
function drawLeader(frame, box, { tribute, entries }, total, leaders) {
  const { pen } = frame;
  const [line, bar] = rows(box, [80, 7, 13]);
  const [name, count, share] = columns(line, [70, 12, 18]);
  const style = /** @type {const} */ ({ size: 23, least: 14, align: "left" });
  const names = leaders.map((each) => each.tribute.name);
  write(pen, tribute.name, name, { ...style, size: sharedSize(frame, names, name, style) });
  write(pen, String(entries), count, { size: 20, align: "right", colour: MUTED });
  write(pen, percent(entries, total), share, { size: 20, align: "right", colour: GOLD });
  slab(pen, bar, BORDER, 2);
  slab(pen, { ...bar, width: (bar.width * entries) / leaders[0].entries }, GOLD, 2);
}
