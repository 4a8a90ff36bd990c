/** The sign-up form and an applicant's page: their look, the way back, and news of the reaping. */
import { recall, remember } from "../stage/storage.js";
import { applyLook } from "../viewer/look.js";

const LOOK_MS = { soon: 3000, otherwise: 15_000 };

applyLook(JSON.parse(document.body.dataset.look ?? "null"));

const standing = document.getElementById("standing")?.dataset.standing;
const back = document.getElementById("back");
const copy = document.getElementById("copy");
const screen = document.getElementById("screen");
// A closed form is no season's, and leads back to this phone's latest sign-up.
const shelf = `sign-up-${document.body.dataset.season ?? ""}`;
const kept = recall("localStorage", shelf);

if (back && kept) {
  back.setAttribute("href", kept);
  back.hidden = false;
}

// Plain HTTP has no clipboard, and the address bar does instead.
if (copy && navigator.clipboard) {
  copy.hidden = false;
  copy.onclick = () =>
    navigator.clipboard.writeText(location.href).then(
      () => copy.replaceChildren("Copied"),
      () => copy.replaceChildren("Copy it from the address bar"),
    );
}

async function look() {
  if (document.hidden) return;
  const answer = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  // Anything else may be a tunnel's own page, while the site is away.
  if (answer?.ok && answer.headers.get("Standing") !== standing) location.reload();
}

if (standing) {
  for (const each of [shelf, "sign-up-"]) remember("localStorage", each, location.pathname);
  setInterval(look, ["entered", "drawing"].includes(standing) ? LOOK_MS.soon : LOOK_MS.otherwise);
  document.addEventListener("visibilitychange", look);
}

/** It is the viewers' own stage, so it tells nothing sooner. @param {HTMLElement} place */
async function watch(place) {
  const [{ Stage }, { listen }] = await Promise.all([
    import("../stage/stage.js"),
    import("../viewer/listen.js"),
  ]);
  const stage = new Stage(place, { sound: "button" });
  listen((view) => stage.show(view));
}

if (screen) watch(screen);
