import { numeral } from "../stage/words.js";

const ranks = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS[ranks.select(place)] ?? "th"}`;

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** Keeps a name that runs right to left from reordering the sentence around it. @param {string} name */
export const apart = (name) => `\u2068${name}\u2069`;

/** @param {number} count */
export const signed = (count) => (count > 0 ? `+${count}` : numeral(count));
