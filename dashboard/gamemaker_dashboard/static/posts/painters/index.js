// Each painter is exported under the `kind` of its picture.
export * from "./alliances.js";
export * from "./announcement.js";
export * from "./ballot.js";
export * from "./farewell.js";
export * from "./lists.js";
export * from "./paragraphs.js";
export * from "./poster.js";
export * from "./scenes.js";
export * from "./season.js";
export * from "./sponsoring.js";
export * from "./spotlight.js";
