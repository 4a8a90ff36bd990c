/** The sign-up form and an applicant's page: their look, the way back, and news of the reaping. */
import { recall, remember } from "../stage/storage.js";
import { applyLook } from "../viewer/look.js";

const LOOK_MS = { drawing: 3000, otherwise: 15_000 };

applyLook(JSON.parse(document.body.dataset.look ?? "null"));

const standing = document.getElementById("standing")?.dataset.standing;
const back = document.getElementById("back");
const copy = document.getElementById("copy");
const kept = recall("localStorage", "sign-up");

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
  remember("localStorage", "sign-up", location.pathname);
  setInterval(look, standing === "drawing" ? LOOK_MS.drawing : LOOK_MS.otherwise);
  document.addEventListener("visibilitychange", look);
}
