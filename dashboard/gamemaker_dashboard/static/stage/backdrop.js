/** What lies behind and above every scene: the theme's pattern or the host's picture, and the logo. */
/** @import {Layout} from "./layout.js" */
import { memo } from "./cache.js";
import { circleIn, scaled } from "./layout.js";
import { TURN } from "./motion.js";
import { disc, faint, layer, picture, radial, ring } from "./paint.js";
import { BACKGROUND, BORDER, FINISH, GOLD, LIGHT, TEXT } from "./palette.js";
import { portraitAt } from "./portraits.js";

/** @type {ReturnType<typeof memo<HTMLCanvasElement>>} */
const backdrops = memo(2);

/** From 0 to 1, and the same in every frame. @param {number} index */
const scatter = (index) => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

/** @type {Record<Look["pattern"], (pen: Pen, layout: Layout, focus: Circle) => void>} */
const PATTERNS = {
  rings(pen, _, focus) {
    for (const share of [1.2, 1.55, 2, 2.55, 3.2]) {
      ring(pen, scaled(focus, share), faint(GOLD, 0.08 / share), 1);
    }
  },
  pines(pen, { width, height }) {
    [faint(BORDER, 0.42), `${BACKGROUND}b0`, "#020a06"].forEach((ink, row) => {
      pen.fillStyle = ink;
      pen.beginPath();
      for (let x = row * 9; x < width + 40; x += 22 + 22 * scatter(x)) {
        const tall = height * (0.3 - row * 0.08) * (0.55 + 0.45 * scatter(x + row));
        for (let bough = 0; bough < 7; bough++) {
          const [top, reach] = [height - tall * (1 - bough / 8), tall * (0.05 + bough * 0.028)];
          pen.moveTo(x, top);
          pen.lineTo(x + reach, top + tall / 4);
          pen.lineTo(x - reach, top + tall / 4);
        }
      }
      pen.fill();
    });
  },
  honeycomb(pen, { width, height }, focus) {
    const side = 26;
    pen.beginPath();
    for (let row = 0; row * side * 1.5 < height + side; row++) {
      for (let x = (row % 2) * side * 0.866; x < width + side; x += side * 1.732) {
        for (let corner = 0; corner < 4; corner++) {
          const angle = (corner * TURN) / 6;
          const [across, down] = [side * Math.sin(angle), side * (row * 1.5 - Math.cos(angle))];
          pen[corner ? "lineTo" : "moveTo"](x + across, down);
        }
      }
    }
    pen.strokeStyle = radial(pen, scaled(focus, 2), [faint(BORDER, 0), faint(BORDER, 0.5)]);
    pen.stroke();
  },
  stars(pen, { width, height, safe }) {
    for (let index = 1; index < (width * height) / 900; index++) {
      const [x, y] = [width * scatter(index), height * scatter(index + 0.5)];
      // A bright star among the lettering would pass for a full stop.
      const clear = Math.abs(x / width - 0.5) * 2 > safe.width / width || y < safe.y;
      const ink = clear || y > safe.y + safe.height ? faint(GOLD, 0.6) : BORDER;
      disc(pen, { x, y, radius: 0.3 + scatter(index + 0.25) ** 3 }, ink);
    }
  },
  rays(pen, { width, height }) {
    const sun = { x: width / 2, y: height * 1.04, radius: Math.hypot(width / 2, height) };
    const [count, span] = [15, TURN / 60];
    pen.beginPath();
    for (let ray = 0; ray < count; ray++) {
      const from = TURN / 2 + span * (2 * ray + 0.5);
      pen.moveTo(sun.x, sun.y);
      pen.arc(sun.x, sun.y, sun.radius, from, from + span);
    }
    pen.fillStyle = radial(
      pen,
      sun,
      [0.25, 0.45, 0.3, 0].map((share) => faint(FINISH.right, share)),
    );
    pen.fill();
  },
};

/** @param {Pen} pen @param {HTMLImageElement} image @param {Box} box @param {typeof Math.min} fit */
function place(pen, image, { x, y, width, height }, fit) {
  const scale = fit(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, x + (width - across) / 2, y + (height - down) / 2, across, down);
}

/** Safari's canvas has no filters, so it is brightened by adding it to itself. @param {Pen} pen @param {Look["wash"]} wash */
function washOut(pen, wash) {
  if (!wash) return;
  pen.globalCompositeOperation = "lighter";
  for (let gain = 1; gain < wash.gain; gain *= 2) pen.drawImage(pen.canvas, 0, 0);
  pen.globalCompositeOperation = "source-over";
  pen.fillStyle = faint(BACKGROUND, 1 - wash.share);
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/**
 * Fills the canvas. A background picture arrives dimmed, as a dark theme needs it.
 * @param {Pen} target @param {Layout} layout @param {boolean} centred @param {View["look"]} look
 */
export function drawBackdrop(target, layout, centred, look) {
  const { width, height } = target.canvas;
  const [image, pattern] = [portraitAt(look?.background ?? null), look?.pattern ?? "rings"];
  const made = backdrops([width, height, centred, layout.safe, pattern, image?.src], () =>
    picture(width, height, (pen) => {
      if (image) {
        place(pen, image, { x: 0, y: 0, width, height }, Math.max);
        return washOut(pen, look?.wash ?? null);
      }
      const focus = circleIn(centred ? layout.safe : layout.figure);
      pen.scale(layout.scale, layout.scale);
      pen.fillStyle = radial(
        pen,
        scaled(focus, 3),
        LIGHT ? [BACKGROUND, BACKGROUND, FINISH.glow[0]] : [...FINISH.glow, BACKGROUND],
      );
      pen.fillRect(0, 0, layout.width + 1, layout.height + 1);
      PATTERNS[pattern](pen, layout, focus);
    }),
  );
  target.drawImage(made, 0, 0);
}

/** @param {Frame} frame */
export function drawLogo({ pen, view, crest, scale }) {
  const image = portraitAt(view.look?.logo ?? null);
  if (!image) return;
  layer(pen, 1, () => {
    // A white logo needs an edge on a light theme.
    if (LIGHT) Object.assign(pen, { shadowColor: TEXT, shadowBlur: 1.5 * scale });
    for (let coat = LIGHT ? 3 : 1; coat > 0; coat--) place(pen, image, crest, Math.min);
  });
}
