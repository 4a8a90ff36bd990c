/**
 * Holds the code of the overlay to Chromium 103, and that of the phones' pages to Safari 15.
 * It compares syntax with esbuild, and names with MDN's tables. It runs neither browser.
 */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";

const OLDEST = { chrome: 103, safari_ios: 15 };
const TARGET = ["chrome103", "safari15", "ios15"];
const STATIC = "dashboard/gamemaker_dashboard/static";
const FOLDERS = ["checker", "player", "posts", "stage", "table", "viewer"];
// Only the panel loads these.
const IN_THE_PANEL = /[\\/](capture|clips?|zip)\b/;
// Each is used only where it exists, or does no harm where it does not.
const OPTIONAL = new Set(["roundRect", "audioSession", "focus-visible"]);

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isOldEnough({ __compat: { support } }) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser]].flat().some((each) => {
      const plain = each && !(each.flags || each.prefix || each.alternative_name);
      const since = Number.parseFloat(String(each?.version_added).replace("≤", ""));
      return plain && since <= oldest;
    }),
  );
}

/** A name counts as new only if nothing old enough has it, since a call's receiver is unknown. */
function tooNew(features) {
  const named = features.map(([name, feature]) => [name.replace("_static", ""), feature]);
  const known = named.filter(([, feature]) => feature?.__compat);
  const old = new Set(known.filter(([, feature]) => isOldEnough(feature)).map(([name]) => name));
  return new Set(known.map(([name]) => name).filter((n) => !(old.has(n) || OPTIONAL.has(n))));
}

const within = (group) => Object.entries(group).flatMap((e) => [e, ...Object.entries(e[1])]);
const { builtins } = tables.javascript;
const NEW = {
  js: tooNew([...within(tables.api), ...within(builtins), ...within(builtins.Intl)]),
  css: tooNew([...Object.entries(tables.css.selectors), ...within(tables.css.types)]),
};
const CALLS = /((?<!\.)\.|(?<!#)\b)([A-Za-z][\w-]*)\(/g;

const files = FOLDERS.flatMap((folder) =>
  readdirSync(join(STATIC, folder), { recursive: true }).map((name) => join(STATIC, folder, name)),
).filter((path) => /\.(js|css)$/.test(path) && !IN_THE_PANEL.test(path));
// Both have \p{…}. esbuild rewrites it only for want of their Unicode version.
const supported = { "regexp-unicode-property-escapes": true };
const read = (path, target) =>
  transformSync(readFileSync(path, "utf8"), { loader: extname(path).slice(1), target, supported })
    .code;
const code = new Map(files.map((path) => [path, read(path, "esnext")]));
const everything = [...code.values()].join("\n");
const defined = (how) => new Set([...everything.matchAll(how)].map((found) => found[1]));
const OURS = {
  ".": defined(/^\s+(?:async |static )?(\w+)\(.*\) \{/gm),
  "": defined(/(?:function\*? |const |class |^\s+)(\w+)(?=\(.*\) \{| =| \{)/gm),
};

const faults = [...code].flatMap(([path, text]) => {
  const isNew = ([, dot, name]) => NEW[extname(path).slice(1)].has(name) && !OURS[dot].has(name);
  const names = new Set([...text.matchAll(CALLS)].filter(isNew).map((found) => found[2]));
  const syntax = read(path, TARGET) === text ? [] : ["some of its syntax"];
  return [...names, ...syntax].map((what) => `${path}: ${what} is too new for OBS or an iPhone.`);
});
console.log(faults.join("\n") || `${files.length} files suit Chromium 103 and Safari 15.`);
process.exitCode = faults.length ? 1 : 0;
