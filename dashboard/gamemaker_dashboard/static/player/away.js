/** What the phone keeps, so that the page opens and takes orders while the site is away. */
import { recall, remember } from "../stage/storage.js";

/** @import {OwnView} from "./view.js" */

const KEPT = "gamemaker-player";

/** Enough of the key to tell two players on one phone apart. @param {string} link */
const shelf = (link) => `view-${link.slice(-6)}`;

/** @param {string} link @param {OwnView | null} view */
export function keepView(link, view) {
  remember("localStorage", shelf(link), JSON.stringify(view));
}

/** @param {string} link @returns {OwnView | null} */
export function keptView(link) {
  try {
    return JSON.parse(recall("localStorage", shelf(link)) ?? "null");
  } catch {
    return null;
  }
}

/** Stores the files that this page has just loaded, for `worker.js`. It needs HTTPS. */
export async function keepPage() {
  if (location.protocol !== "https:" || !("serviceWorker" in navigator)) return;
  try {
    await navigator.serviceWorker.register("/p/worker.js");
    const loaded = performance
      .getEntriesByType("resource")
      .map(({ name }) => new URL(name).pathname);
    const files = [...new Set(loaded.filter((path) => path.startsWith("/assets/")))];
    const again = files.map((path) => new Request(path, { cache: "force-cache" }));
    await (await caches.open(KEPT)).addAll(["/assets/player/page.html", ...again]);
  } catch {
    // A private window or a chat app's browser keeps nothing, and all else works.
  }
}
