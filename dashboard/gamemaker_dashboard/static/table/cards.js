import { tag } from "../viewer/tag.js";

/**
 * @typedef {object} Challenge
 * @property {string} name
 * @property {string} label
 * @property {string} colour
 * @property {string} origin
 * @property {number} approval
 * @property {string[]} attributes
 * @property {[string, string][]} lines
 * @property {number} [copies]
 *
 * @typedef {object} Tribute
 * @property {string} name
 * @property {string} origin
 * @property {[string, number][]} ratings
 * @property {string} leftWing
 * @property {number} rightWing
 * @property {string} expertise
 * @property {string} ability
 * @property {"own" | "ally" | "pact"} [role]
 * @property {string} [link] The bonus that it makes with the card to its left.
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string} mark
 * @property {string} colour
 * @property {number} approval
 * @property {number} tokensLeft
 * @property {string[]} notes
 * @property {Tribute[]} chain
 * @property {Challenge[]} specials
 */

/** @param {string} css @param {import("../viewer/tag.js").Child[]} children */
export const box = (css, ...children) => tag("div", { class: css }, ...children);

/** @param {[string, string]} line */
function line([title, words]) {
  return tag("p.line", {}, tag("b", {}, title), ` ${words}`);
}

/** @param {Challenge} card */
export function challengeCard(card) {
  const worth = { class: "worth", role: "img", "aria-label": `${card.approval} approval` };
  const copies = (card.copies ?? 1) > 1 ? ` · ${card.copies} copies` : "";
  return tag(
    "div.challenge",
    { style: `--kind: ${card.colour}` },
    box("band", card.label, tag("span", worth, `+${card.approval}`)),
    box("title", card.name),
    box("attributes", ...card.attributes.map((name) => tag("span", {}, name))),
    ...card.lines.map(line),
    box("origin", card.origin + copies),
  );
}

/** @param {Tribute} card */
export function tributeCard(card) {
  const { role = "own" } = card;
  const bars = card.ratings.map(([name, rating]) => {
    const bar = tag("i", { style: `--rating: ${rating}` });
    return box("rating", name, bar, tag("b", {}, String(rating)));
  });
  // Only an ally's wings count, so the rest of its card is left out.
  const details =
    role === "own"
      ? [...bars, line(["Ability", card.ability]), line(["Expertise", card.expertise])]
      : [box("role", role === "pact" ? "Pact" : "Ally")];
  const link = card.link && box("link", card.link);
  return box(
    `tribute ${role}`,
    box("wing left", card.leftWing),
    box("body", box("title", card.name), ...details, link, box("origin", card.origin)),
    box("wing right", `+${card.rightWing}`),
  );
}

/**
 * A player's Tribute, their allies wing to wing, and the Special Events that they hold.
 * @param {Player} player
 */
export function holdings(player) {
  return box(
    "holdings",
    box("chain", ...player.chain.map(tributeCard)),
    ...player.specials.map(challengeCard),
  );
}

/**
 * A disc in the player's colour. Without a value it lies face down, and shows only whose it is.
 * @param {Player} player
 * @param {number | null} [value]
 */
export function token(player, value) {
  const faceUp = typeof value === "number";
  const words = faceUp ? `: ${value}` : value === null ? ": face down" : "";
  const attributes = {
    class: faceUp ? "token up" : "token",
    style: `--seat: ${player.colour}`,
    role: "img",
    "aria-label": player.name + words,
    title: player.name + words,
  };
  const face = faceUp ? [String(value), tag("small", {}, player.mark)] : [player.mark];
  return tag("span", attributes, ...face);
}
