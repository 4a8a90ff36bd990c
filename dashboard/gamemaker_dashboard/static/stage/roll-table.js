/** What each total of the dice means, under a house rule's table. */
import { drawCard } from "./board.js";
import { columns, inset, rows, tiles } from "./layout.js";
import { BACKGROUND, BORDER, GOLD, MUTED, SURFACE, TEXT } from "./palette.js";
import { write } from "./text.js";

const MOST_ACROSS = 11;
const NOUNS = { injury: "Injuries", death: "Deaths" };

/** Neighbouring totals that mean the same share a cell. @param {DiceScene} scene */
function cellsOf({ table = [], dice }) {
  const starts = [...table.keys()].filter((at) => table[at] !== table[at - 1]);
  return starts.map((at, index) => {
    const [low, high] = [dice.length + at, dice.length + (starts[index + 1] ?? table.length) - 1];
    return { low, high, rolls: low < high ? `${low}–${high}` : `${low}`, spins: table[at] };
  });
}

/** @param {DiceScene} scene */
export function tableInWords(scene) {
  const cells = cellsOf(scene).map(({ rolls, spins }) => `${rolls} means ${spins}`);
  return cells.length ? `${NOUNS[scene.wheel]} by roll: ${cells.join(", ")}. ` : "";
}

/**
 * Draws any table at the foot of the figure, and returns the room that is left for the dice.
 * @param {Frame} frame @param {DiceScene} scene
 */
export function drawTable({ pen, figure, time }, scene) {
  const cells = cellsOf(scene);
  if (!cells.length) return figure;
  const down = Math.ceil(cells.length / MOST_ACROSS);
  const across = Math.ceil(cells.length / down);
  const [tray, foot] = rows(figure, [86 - 8 * down, 14 + 8 * down]);
  // A few cells have room to name their own numbers. More share a key.
  const roomy = cells.length <= 4;
  const [key, box] = columns(foot, roomy ? [0, 1] : [15, 85]);
  const size = { width: Math.min(150, box.width / across), height: box.height / down };
  const total = time < scene.reveal_at ? 0 : scene.dice.reduce((sum, face) => sum + face);
  const style = { lines: 1, least: 7 };
  if (!roomy) {
    rows(inset({ ...key, height: size.height }, 2, 6), [40, 60]).forEach((line, index) => {
      write(pen, index ? NOUNS[scene.wheel] : "Roll", line, { ...style, size: 15, colour: MUTED });
    });
  }
  tiles(box, cells.length, across, size).forEach((tile, index) => {
    const { low, high, rolls, spins } = cells[index];
    const rolled = low <= total && total <= high;
    drawCard(pen, inset(tile, 3), rolled ? GOLD : BORDER, rolled ? GOLD : SURFACE);
    const [above, below] = rows(inset(tile, 6), [40, 60]);
    const noun = spins === 1 ? scene.wheel : NOUNS[scene.wheel].toLowerCase();
    const [quiet, loud] = rolled ? [BACKGROUND, BACKGROUND] : [MUTED, TEXT];
    write(pen, roomy ? `Roll ${rolls}` : rolls, above, { ...style, size: 18, colour: quiet });
    write(pen, roomy ? `${spins} ${noun}` : `${spins}`, below, {
      ...style,
      size: 24,
      colour: loud,
    });
  });
  return tray;
}
