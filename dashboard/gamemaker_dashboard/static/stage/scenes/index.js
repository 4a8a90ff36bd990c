// Each painter is exported under the `kind` of its scene.
export * from "./decision.js";
export * from "./fallen.js";
export * from "./finale.js";
export * from "./honours.js";
export * from "./notice.js";
export * from "./parachute.js";
export * from "./question.js";
export * from "./rankings.js";
export * from "./recap.js";
export * from "./scores.js";
export * from "./spin.js";
export * from "./throws.js";
export * from "./title.js";
export * from "./tribute.js";
export * from "./wheel.js";
