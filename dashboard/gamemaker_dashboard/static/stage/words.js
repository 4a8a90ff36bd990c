/** @import {Season, Tribute, View} from "./view.js" */

export const WHEEL_NAMES = { injury: "Injury wheel", death: "Death wheel" };

/** @param {View} view @param {number} id @returns {Tribute} */
export function tributeOf({ season }, id) {
  const found = season?.tributes.find((tribute) => tribute.id === id);
  return found ?? { id, name: "A tribute", district: "", left: null };
}

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {number} part @param {number} whole */
export function percent(part, whole) {
  const share = (100 * part) / whole;
  return share < 0.1 ? "<0.1%" : `${Number(share.toFixed(1))}%`;
}

/** @param {Tribute} tribute */
export const districtOf = ({ district }) =>
  /^\d+$/.test(district) ? `District ${district}` : district;

/** @param {Season} season */
export function standing({ day, living, tributes }) {
  if (day === 0) return `The reaping · ${counted(tributes.length, "tribute")}`;
  return `Day ${day} · ${living} of ${tributes.length} living`;
}

const lists = new Intl.ListFormat("en-GB");

/** @param {number[]} numbers */
export const listed = (numbers) => lists.format(numbers.map(String));
