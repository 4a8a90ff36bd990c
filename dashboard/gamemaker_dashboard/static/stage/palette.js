/**
 * The colours in use: those of `gamemaker.palette`, or of the look that was last worn.
 * They change between frames, so work nothing out from them when a module loads.
 */
import { forgetAll } from "./cache.js";

const SERIF = '"Stage Cinzel", Georgia, serif';
export const PLAIN = '"Stage Barlow", system-ui, sans-serif';
export let TITLE = SERIF;

export let BACKGROUND = "#0b0c10";
export let SURFACE = "#15171e";
export let BORDER = "#2b2e39";
export let TEXT = "#ece8df";
export let MUTED = "#a3a5ae";
// The accent, whatever its colour.
export let GOLD = "#d9b45b";
// Only ever for death. Beside a red accent it is white, or on a light theme black.
export let RED = "#e5534b";
// For pips, and for lettering on cards, coins and tokens, which are light in every theme.
export let INK = BACKGROUND;
export let LIGHT = false;
export let FINISH = {
  glow: ["#272319", "#131317"],
  polish: ["#8a6a2a", "#f7e6b0", GOLD, "#8a6a2a", GOLD],
  coin: ["#8a6a2a", "#f7e6b0", GOLD, "#8a6a2a", GOLD],
  leaves: ["#a98838", "#e6c877"],
  seal: ["#343846", "#171920"],
  wedges: ["#1b1e28", "#323747", "#3f3623"],
  rim: "#111319",
  right: "#332b18",
  honour: "#332c1a",
  felt: "#10231f",
};

const USUAL = { BACKGROUND, SURFACE, BORDER, TEXT, MUTED, GOLD, RED, FINISH };
let worn = "null";

/** @param {Look["colours"]} colours @param {boolean} light @returns {typeof USUAL} */
const paletteOf = ({ background, surface, border, accent, shade, sheen, lit, ...rest }, light) => ({
  BACKGROUND: background,
  SURFACE: surface,
  BORDER: border,
  TEXT: rest.text,
  MUTED: rest.muted,
  GOLD: accent,
  RED: rest.red,
  FINISH: {
    glow: [rest.glow, surface],
    polish: [shade, sheen, accent, shade, accent],
    coin: light ? [shade, lit, sheen, sheen, shade] : [shade, sheen, accent, shade, accent],
    leaves: [shade, accent],
    seal: [border, surface],
    wedges: [surface, border, rest.tint],
    rim: background,
    right: lit,
    honour: lit,
    felt: surface,
  },
});

/** @param {Look | null} look */
export function wear(look = null) {
  const key = JSON.stringify(look && [look.colours, look.serif]);
  if (key === worn) return;
  worn = key;
  ({ BACKGROUND, SURFACE, BORDER, TEXT, MUTED, GOLD, RED, FINISH } = look
    ? paletteOf(look.colours, look.light)
    : USUAL);
  LIGHT = Boolean(look?.light);
  INK = LIGHT ? TEXT : BACKGROUND;
  TITLE = look?.serif === false ? PLAIN : SERIF;
  forgetAll();
}
