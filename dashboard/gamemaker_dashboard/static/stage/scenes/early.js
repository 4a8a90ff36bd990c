// The painters of scenes from before Day 1. A day's page is lighter without them.
export * from "./reaping.js";
export * from "./table.js";
