import { tag } from "../viewer/tag.js";
import { box, token } from "./cards.js";

/**
 * @typedef {import("./cards.js").Player} Player
 * @typedef {[seat: number, sum: string]} Sum
 * @typedef {object} Lying
 * @property {import("./cards.js").Challenge} face
 * @property {{seat: number, value: number | null, allIn: boolean}[]} tokens
 * @property {string} hint
 * @property {{winner: number | null, sums: Sum[], notes: string[]} | null} result
 */

const SHORTEST_TRACK = 20;
const MOST_SPACES = 40;

/**
 * The numbered spaces, each with the markers that stand on it. A long track skips empty ones.
 * @param {Player[]} players
 */
export function track(players) {
  const taken = players.map((player) => player.approval);
  const end = Math.max(SHORTEST_TRACK, Math.ceil(Math.max(...taken) / 5) * 5);
  const step = Math.ceil(end / MOST_SPACES);
  const regular = Array.from({ length: Math.floor(end / step) + 1 }, (_, n) => n * step);
  const numbers = [...new Set([...regular, ...taken])].sort((a, b) => a - b);
  const spaces = numbers.map((number) => {
    const here = players.filter((player) => player.approval === number);
    const label = tag("span.number", {}, String(number));
    return box(here.length ? "space taken" : "space", label, ...here.map((each) => token(each)));
  });
  // The list of players beside it says the same in words.
  return tag("div.track", { "aria-hidden": "true" }, ...spaces);
}

/**
 * @param {Player[]} players
 * @param {number[]} lit The seats to pick out.
 */
export function scoreboard(players, lit) {
  const seats = players.map((player, seat) => {
    const left = { class: "left", role: "img", "aria-label": `${player.tokensLeft} tokens left` };
    return tag(
      "li",
      { class: lit.includes(seat) ? "lit" : "", style: `--seat: ${player.colour}` },
      token(player),
      tag("span.name", { dir: "auto" }, player.name),
      tag("b", {}, String(player.approval)),
      player.tokensLeft > 0 && tag("span", left, "●".repeat(player.tokensLeft)),
    );
  });
  return tag("ul.scoreboard", { "aria-label": "Approval" }, ...seats);
}

/**
 * @param {Sum[]} all
 * @param {Player[]} players
 * @param {number | null} [winner]
 */
export function sums(all, players, winner) {
  return all.map(([seat, sum]) => {
    const won = seat === winner;
    const name = tag("b", {}, tag("bdi", {}, players[seat].name), won ? " wins" : "");
    const words = tag("p", {}, name, " ", tag("span", {}, sum));
    return box(won ? "sum won" : "sum", token(players[seat]), words);
  });
}

/**
 * @param {string} title
 * @param {Lying[]} cards
 * @param {Player[]} players
 */
export function results(title, cards, players) {
  const slips = cards.flatMap(({ face, result }) => {
    if (!result) return [];
    const notes = result.winner === null ? ["Nobody bid."] : result.notes;
    return tag(
      "div.result",
      { style: `--kind: ${face.colour}` },
      box("about", tag("b", {}, face.name), tag("small", {}, face.label)),
      ...sums(result.sums, players, result.winner),
      ...notes.map((note) => tag("p.note", {}, note)),
    );
  });
  return slips.length ? [tag("h2", {}, title), box("results", ...slips)] : [];
}
