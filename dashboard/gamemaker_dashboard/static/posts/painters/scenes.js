/** Posts that are the stage's own scenes, at rest. */
import * as scenes from "../../stage/scenes/index.js";

export const favourite = scenes.favourite.draw;

/** @param {Frame} frame @param {DecisionScene} scene */
export function decision(frame, scene) {
  scenes.decision.draw(frame, { ...scene, source: `${frame.view.season?.name} · ${scene.source}` });
}
