/** What a player takes away: their season card, and at the end the review. */
import { tag } from "../../viewer/tag.js";
import { button, hint, list, row, section } from "../parts.js";

/**
 * @import {Page} from "../view.js"
 * @import {CardImage} from "../card.js"
 */

/** @type {Record<PostFormat, CardImage> | null} */
let images = null;
/** @type {PostFormat} */
let format = "feed";
let drawnFrom = "";
let failed = false;

/** It is made again only when something on it may have changed. @param {Page} page */
async function keepUp({ view, link, screen, redraw }) {
  const { season, name, district, left, victors, portrait } = view;
  const from = JSON.stringify([season, name, district, left, victors, portrait, screen.look]);
  if (from === drawnFrom) return;
  [drawnFrom, failed] = [from, false];
  const made = await import("../card.js").then((code) => code.cardImages(link)).catch(() => null);
  if (from !== drawnFrom) return;
  for (const { url } of Object.values(images ?? {})) URL.revokeObjectURL(url);
  [images, failed] = [made, !made];
  redraw();
}

/** @param {Page} page */
export function seasonCard(page) {
  if (!page.view.card) return null;
  keepUp(page);
  return section(
    "season-card",
    "Your season card",
    ...(images ? offer(page, images[format]) : [waiting()]),
  );
}

const waiting = () => hint(failed ? "The card did not arrive. Reload the page." : "Drawing it…");

/** @param {Page} page @param {CardImage} image */
function offer({ redraw }, { file, url, alt }) {
  const files = [file];
  const save = () => tag("a", { href: url, download: file.name }).click();
  // Closing the share sheet is no fault.
  const share = () => navigator.share({ files }).catch((e) => e.name === "AbortError" || save());
  const shares = Boolean(navigator.canShare?.({ files }));
  /** @param {PostFormat} shape @param {string} words */
  function tab(shape, words) {
    const choose = () => {
      format = shape;
      redraw();
    };
    return button("tab", { "aria-pressed": String(shape === format) }, choose, words);
  }
  return [
    tag("div.tabs", {}, tab("feed", "Feed"), tab("story", "Story")),
    tag("img.season-card", { src: url, alt }),
    tag(
      "div.pair",
      {},
      shares && button("gold", {}, share, "Share"),
      button(shares ? "plain" : "gold", {}, save, "Save"),
    ),
    !shares && hint("You can also press and hold the picture to add it to your photos."),
  ];
}

/** @param {Page} page */
export function review({ view, link }) {
  if (!view.victors.length) return null;
  const read = tag("a.plain", { href: `${link}/review`, "aria-label": "Read the review" }, "Read");
  const about = ["Who lasted, who was lucky, and which choices mattered."];
  return section("review", "The review", list([row("review", "The whole season", about, read)]));
}

/** @param {Page} page */
export function nextSeason({ screen: { invitation } }) {
  if (!invitation) return null;
  const join = tag("a.plain", { href: "/join" }, "Sign up");
  const about = ["Sign-ups are open. This link does not carry over, and signing up gives you one."];
  return section("next", "The next Games", list([row("next", invitation, about, join)]));
}
