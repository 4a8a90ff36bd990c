import { check, readProof } from "./proof.js";
import { Flaw } from "./receipt.js";

const LARGEST_PROOF = 2_000_000;
// A browser takes seconds to lay out much more than this in a field.
const LONGEST_SHOWN = 20_000;
const CURE = "Choose the proof's .json file, as downloaded.";
const NOT_A_PROOF = `This is not a whole Gamemaker proof. ${CURE}`;
const TOO_LARGE = `This is too large to be a proof. ${CURE}`;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const chooser = /** @type {HTMLInputElement} */ (part("file"));
const pasted = /** @type {HTMLTextAreaElement} */ (part("pasted"));

/** @param {string} kind @param {string} headline @param {string} reason */
function announce(kind, headline, reason) {
  part("verdict").className = kind;
  part("headline").textContent = headline;
  part("reason").textContent = reason;
  part("details").hidden = true;
}

/** @param {string} id @param {string[]} lines */
function fill(id, lines) {
  const items = lines.map((textContent) =>
    Object.assign(document.createElement("li"), { textContent }),
  );
  part(id).replaceChildren(...items);
}

/** @param {ReturnType<typeof check>} checked */
function present({ proof, terms, derived }) {
  if (proof.abandoned) {
    const shown = proof.word
      ? "Below is every result that this wheel and this word lead to."
      : "It has no word, so no results. If you saw a word given, ask for that draw's proof.";
    const claim = "That is only the host's claim, and cannot be checked.";
    announce("abandoned", "This receipt is marked as abandoned", `${claim} ${shown}`);
  } else {
    announce("holds", "The proof holds", "These results follow from this wheel and this word.");
  }
  part("wheel").textContent = `${terms.season} · ${terms.wheel} wheel`;
  part("code").textContent = proof.code;
  part("word").textContent = proof.word || "(none was given)";
  part("source").textContent = terms.wordFrom;
  part("receipt").textContent = proof.receipt;
  const results = derived.map((line, index) =>
    index < proof.results.length ? line : `${line} (said not to have been drawn)`,
  );
  fill("results", results.length > 0 ? results : ["None."]);
  fill(
    "entries",
    terms.entries.map(({ count, name }) => `${count} × ${name}`),
  );
  part("details").hidden = false;
}

/** @param {string} reason */
const leaveUnchecked = (reason) => announce("unread", "Nothing was checked", reason);

/** @param {string} text */
function judge(text) {
  if (text.length > LARGEST_PROOF) return leaveUnchecked(TOO_LARGE);
  if (text.trim() === "") return announce("", "", "");
  if (text.trim().startsWith("Gamemaker receipt")) {
    return leaveUnchecked(
      "This is the receipt. Choose the proof, which is published after the last spin.",
    );
  }
  const proof = readProof(text);
  if (!proof) return leaveUnchecked(NOT_A_PROOF);
  try {
    present(check(proof));
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    announce("fails", "The proof does not hold", error.message);
  }
}

/** @param {string} text */
function take(text) {
  pasted.value = text.length > LONGEST_SHOWN ? "" : text;
  judge(text);
}

/** @param {Promise<string>} arriving @param {string} otherwise */
async function load(arriving, otherwise) {
  try {
    const text = await arriving;
    take(text);
    if (text.trim() === "") leaveUnchecked(NOT_A_PROOF);
  } catch {
    leaveUnchecked(otherwise);
  }
}

pasted.addEventListener("beforeinput", (event) => {
  if (!event.data || event.data.length <= LONGEST_SHOWN) return;
  event.preventDefault();
  take(event.data);
});
pasted.addEventListener("input", () => judge(pasted.value));
chooser.addEventListener("change", () => {
  const file = chooser.files?.[0];
  // So that the same file can be chosen again after a change.
  chooser.value = "";
  if (!file) return;
  pasted.value = "";
  if (file.size > LARGEST_PROOF) leaveUnchecked(TOO_LARGE);
  else load(file.text(), "That file could not be opened.");
});

// The viewers' page links here with the code of a proof on the same server.
const linked = new URLSearchParams(location.search).get("code");
if (linked && location.protocol !== "file:") {
  const fetched = fetch(`/proofs/${encodeURIComponent(linked)}.json`);
  load(
    fetched.then((response) => (response.ok ? response.text() : Promise.reject(response))),
    "That proof is not on air. It is published after the wheel's last spin.",
  );
}
