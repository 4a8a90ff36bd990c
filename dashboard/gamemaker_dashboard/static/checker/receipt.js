/**
 * Reading a receipt, as docs/checking-a-draw.md lays it out.
 *
 * @typedef {{name: string, count: bigint, fatal: boolean}} Entry
 * @typedef {ReturnType<typeof readReceipt>} Terms
 */

const MOST_ENTRIES = 500;

/** Why a proof does not hold, in words for the reader. */
export class Flaw extends Error {}

/** @param {unknown} condition @param {string} otherwise @returns {asserts condition} */
export function need(condition, otherwise) {
  if (!condition) throw new Flaw(otherwise);
}

/** @param {string} text */
export function readReceipt(text) {
  const lines = text.split("\n");
  let read = 0;
  /** @param {RegExp} shape */
  const next = (shape) => {
    const found = lines[read++]?.match(shape);
    need(found, `Line ${read} of the receipt is not as a receipt has it.`);
    return found.slice(1);
  };

  next(/^Gamemaker receipt, version 1$/);
  const [season] = next(/^Season: (.*)$/s);
  const [wheel] = next(/^Wheel: (Day \d{1,9}, (?:injury|death))$/);
  const dice = Number(next(/^Dice: (\d{1,2})$/)[0]);
  const spinsByTotal = next(/^Spins by total: (\d+(?: \d+){0,499})$/)[0]
    .split(" ")
    .map(Number);
  const firstSpin = Number(next(/^First spin: (\d{1,9})$/)[0]);
  const alive = Number(next(/^Alive: (\d{1,9})$/)[0]);
  const [fatal] = next(/^Fatal: (all|none|\d+(?: \d+){0,499})$/);
  const [wordFrom] = next(/^Word from: (.*)$/s);
  const [secretHash] = next(/^Secret's SHA-256: ([0-9a-f]{64})$/);
  next(/^Entries:$/);
  need(spinsByTotal.length === 5 * dice + 1, "The receipt's spins do not match its dice.");
  need(lines.length - read <= MOST_ENTRIES, "The receipt has more entries than any wheel.");

  const fatalPositions = fatal.split(" ").map(Number);
  /** @type {Entry[]} */
  const entries = lines.slice(read).map((_, index) => {
    // Twelve digits keep the tickets far below the 64 bits that a draw has.
    const [count, name] = next(/^([1-9]\d{0,11}) x (.+)$/s);
    return {
      name,
      count: BigInt(count),
      fatal: fatal === "all" || fatalPositions.includes(index + 1),
    };
  });
  return { season, wheel, dice, spinsByTotal, firstSpin, alive, wordFrom, secretHash, entries };
}
