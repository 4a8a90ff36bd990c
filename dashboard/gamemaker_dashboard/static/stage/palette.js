/** The colours of `gamemaker.palette`. A test keeps the two in step. */

export const BACKGROUND = "#0b0c10";
export const SURFACE = "#15171e";
export const BORDER = "#2b2e39";
export const TEXT = "#ece8df";
export const MUTED = "#a3a5ae";
export const GOLD = "#d9b45b";
// Only ever for death.
export const RED = "#e5534b";
