/** Lets a player's page open while the site is away. The network always has the first try. */

const PATIENCE_MS = 6000;
const AWAY_MS = 20_000;
// It is the same for everyone, so no key is stored.
const PAGE = "/assets/player/page.html";

const worker = /** @type {any} */ (self);
let awayAt = 0;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && /^\/p\/[^/]+\/?$/.test(path)) {
    event.respondWith(page(request));
  } else if (path.startsWith("/assets/") && Date.now() - awayAt < AWAY_MS) {
    event.respondWith(caches.match(path).then((kept) => kept ?? fetch(request)));
  }
});

/** A proxy or a tunnel answers with a page of its own, from 500 up. @param {Request} request */
async function page(request) {
  const kept = await caches.match(PAGE);
  if (!kept) return fetch(request);
  /** @type {Promise<null>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS, null));
  const answer = await Promise.race([fetch(request).catch(() => null), late]);
  const away = !answer || answer.status >= 500;
  awayAt = away ? Date.now() : 0;
  return away ? kept : answer;
}
