export const WHEEL_NAMES = { injury: "Injury wheel", death: "Death wheel" };

/** A scene from before a substitute came has the name of then. @param {View} view @param {number} id @returns {Tribute} */
export function tributeOf({ season, scene }, id) {
  const found = season?.tributes.find((tribute) => tribute.id === id);
  const name = scene?.former?.[id];
  if (found && name) return { ...found, name, portrait: null };
  return found ?? { id, name: "A tribute", district: "", left: null, sponsors: 0, portrait: null };
}

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** Only a certainty reads as 0% or 100%. @param {number} part */
export function percent(part, whole = 1) {
  const share = (100 * part) / whole;
  if (share > 0 && share < 0.1) return "<0.1%";
  if (share > 99.9 && share < 100 - 1e-9) return ">99.9%";
  return `${Number(share.toFixed(1))}%`;
}

/** @param {OddsRow} odds */
export const oddsInWords = ({ entries, share, chance }) =>
  `${counted(entries, "entry", "entries")}, ${percent(share)} next spin, ${percent(chance)} today`;

/** With a true minus sign, which is hard to miss. @param {number} value */
export const numeral = (value) => String(value).replace("-", "−");

/** @param {number} entries */
export const signed = (entries) => (entries < 0 ? numeral(entries) : `+${entries}`);

/** @param {{approval: number}} holder */
export const approvalInWords = ({ approval }) =>
  `${numeral(approval)} approval ${Math.abs(approval) === 1 ? "point" : "points"}`;

/** @param {Tribute} tribute */
export function fateOf({ left }) {
  if (!left) return "";
  if (left.cause === "decree") return `Host's decision, Day ${left.day}`;
  return left.cause === "withdrew" ? "Withdrew" : `Fell on Day ${left.day}`;
}

/** @param {{district: string}} tribute */
export const districtOf = ({ district }) =>
  /^\d+$/.test(district) ? `District ${district}` : district;

/** @param {Season} season */
export function standing({ day, living, tributes }) {
  if (day === 0) return `The reaping · ${counted(tributes.length, "tribute")}`;
  return `Day ${day} · ${living} of ${tributes.length} living`;
}

/** With one full stop, even after "Jr.". @param {string} words */
export const stopped = (words) => (words.endsWith(".") ? words : `${words}.`);

const lists = new Intl.ListFormat("en-GB");

/** @param {(number | string)[]} items */
export const listed = (items) => lists.format(items.map(String));
