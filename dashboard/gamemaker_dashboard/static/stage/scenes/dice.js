/** @import {Painter} from "../frame.js" */
/** @import {DiceScene} from "../view.js" */
import { drawHeading, drawReadout } from "../captions.js";
import { drawDie } from "../die.js";
import { SETTLE_SECONDS, since } from "../motion.js";
import { drawTray } from "../tray.js";
import { counted, listed, WHEEL_NAMES } from "../words.js";

/** @type {Painter<DiceScene>} */
export const dice = {
  describe: (_view, scene) => `${scene.title}. Dice. ${scene.source}`,

  beats: ({ starts_at, reveal_at }) => [starts_at, reveal_at, reveal_at + SETTLE_SECONDS],

  draw(frame, scene) {
    const { starts_at: from, reveal_at: revealAt } = scene;
    drawHeading(frame, scene.title, scene.source);
    const tray = drawTray(frame);
    const across = scene.dice.length <= 3 ? scene.dice.length : Math.ceil(scene.dice.length ** 0.5);
    const down = Math.ceil(scene.dice.length / across);
    const pitch = tray.radius * Math.min(1, 2.1 / (across + down * 0.7));
    scene.dice.forEach((value, index) => {
      const x = tray.x + pitch * ((index % across) - (across - 1) / 2);
      const y = tray.y + pitch * (Math.floor(index / across) - (down - 1) / 2);
      drawDie(frame, { x, y, radius: pitch * 0.33 }, { value, from, revealAt, index });
    });

    const label = WHEEL_NAMES[scene.wheel];
    if (frame.time < revealAt) return drawReadout(frame, { label, headline: "Rolling…" });
    drawReadout(frame, {
      label,
      headline: scene.spins === 0 ? "No spins" : counted(scene.spins, "spin"),
      detail: scene.dice.length ? `Rolled ${listed(scene.dice)}` : "",
      verdict: scene.verdict,
      verdictOpacity: since(frame, revealAt, SETTLE_SECONDS),
    });
  },
};
