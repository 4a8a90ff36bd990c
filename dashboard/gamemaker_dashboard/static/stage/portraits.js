/** Fetches portraits and a look's pictures. Until a portrait arrives, a monogram stands in. */

/** @type {Map<string, {image: HTMLImageElement | null, broken: boolean, settled: Promise<void>}>} */
const fetched = new Map();

/** A view's paths start from wherever this server's routes are mounted. */
const MOUNT = new URL("../..", import.meta.url);

/** Fires "load" whenever a portrait becomes ready to draw. */
export const portraitArrivals = new EventTarget();

/** @param {string} path */
async function load(path) {
  const url = new URL(path.replace(/^\/(?!\/)/, ""), MOUNT);
  const inlined = path.startsWith("data:image/webp;");
  if (!inlined && url.origin !== location.origin)
    throw new Error("A portrait must be on this server.");
  const image = Object.assign(new Image(), { src: url.href });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  return image;
}

/** @param {string} path */
function request(path) {
  const known = fetched.get(path);
  if (known) return known;
  const settled = load(path).then(
    (image) => {
      entry.image = image;
      portraitArrivals.dispatchEvent(new Event("load"));
    },
    () => {
      entry.broken = true;
    },
  );
  const entry = { image: /** @type {HTMLImageElement | null} */ (null), broken: false, settled };
  fetched.set(path, entry);
  return entry;
}

/** @param {string | null} path */
export const portraitAt = (path) => (path ? request(path).image : null);

/**
 * Fetches all of a view's pictures ahead of need. Failures are retried: the server may have been down.
 * @param {View} view
 */
export function loadPortraits({ season, look }) {
  const portraits = season?.tributes.map(({ portrait }) => portrait) ?? [];
  const paths = [look?.logo, look?.background, ...portraits].flatMap((path) => path || []);
  for (const [path, { broken }] of fetched) if (broken) fetched.delete(path);
  return Promise.all(paths.map((path) => request(path).settled));
}
