import { drawCard } from "./board.js";
import { inset, rows, tiles } from "./layout.js";
import { clamp } from "./motion.js";
import { faint, rule } from "./paint.js";
import { GOLD } from "./palette.js";
import { bestGrid, drawRoster } from "./roster.js";
import { TITLE, write } from "./text.js";
import { districtOf } from "./words.js";

const SHAPE = 1.6;

/**
 * A card for each district, which keeps partners together.
 * @param {Frame} frame @param {Box} box @param {{district: string, tributes: Tribute[]}[]} districts
 */
export function drawDistricts(frame, box, districts) {
  const { pen } = frame;
  const { across, down, size } = bestGrid(box, districts.length, SHAPE);
  const width = Math.min(box.width / across, size * SHAPE * 1.6);
  const height = Math.min(box.height / down, size * 1.5);
  const names = districts.flatMap(({ tributes }) => tributes.map(({ name }) => name));
  const band = clamp(height * 0.19, 14, 36);
  tiles(box, districts.length, across, { width, height }).forEach((cell, index) => {
    const card = inset(cell, 3);
    const [head, body] = rows(inset(card, 4, 2), [band, card.height - 4 - band]);
    const style = { size: band * 0.66, least: 7, face: TITLE, colour: GOLD, lines: 1 };
    const sitters = districts[index].tributes.map((tribute) => ({ tribute, notes: [] }));
    drawCard(pen, card, faint(GOLD, 0.45));
    write(pen, districtOf(districts[index]) || "No district", head, style);
    rule(pen, head);
    // Even upright, a card is wide, and one long name must not shrink the rest.
    drawRoster({ ...frame, portrait: false }, inset(body, 0, 3), sitters, names);
  });
}
