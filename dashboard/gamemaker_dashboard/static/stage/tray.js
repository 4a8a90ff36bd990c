/** @import {Frame} from "./frame.js" */
import { circleIn, scaled } from "./layout.js";
import { disc, faint, metal, ring, ticks } from "./paint.js";
import { GOLD, SURFACE } from "./palette.js";

/** The round table on which dice and coins are thrown. @param {Frame} frame */
export function drawTray({ pen, figure }) {
  const circle = circleIn(figure, 0.94);
  disc(pen, circle, faint(SURFACE, 0.9));
  ring(pen, circle, metal(pen, circle), circle.radius * 0.014);
  ticks(pen, scaled(circle, 0.96), 0.97, 96, faint(GOLD, 0.4), 1);
  ring(pen, scaled(circle, 0.89), faint(GOLD, 0.2), 1);
  return circle;
}
