/**
 * Checking a proof. This follows docs/checking-a-draw.md, and shares no code with `gamemaker verify`.
 *
 * @typedef {object} Proof
 * @property {string} receipt
 * @property {string} code
 * @property {string} secret
 * @property {string} word
 * @property {string} seal
 * @property {boolean} abandoned
 * @property {string[]} results
 *
 * @typedef {(label: string, attempt: number) => Uint8Array} Signer
 */
/** @import {Terms} from "./receipt.js" */
import { need, readReceipt } from "./receipt.js";
import { hex, hmac, sha256 } from "./sha256.js";

const SPAN = 1n << 64n;
const LONGEST_WORD = 1000;

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** Half a surrogate pair has no UTF-8. @param {unknown} value */
const isText = (value) => typeof value === "string" && !/\p{Surrogate}/u.test(value);

/** Throws a `Flaw` unless the proof holds. @param {Proof} proof */
export function check(proof) {
  const { receipt, code, word, results, abandoned } = proof;
  need(hex(sha256(utf8(receipt))) === code, "The receipt does not match its code.");
  const terms = readReceipt(receipt);
  const secret = Uint8Array.from(proof.secret.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  need(
    hex(sha256(secret)) === terms.secretHash,
    "The secret is not the one that the receipt names.",
  );

  /** @type {Signer} */
  const sign = (label, attempt) => hmac(secret, utf8([code, word, label, attempt].join("\n")));
  need(hex(sign("seal", 0)) === proof.seal, "The seal does not match the word and the receipt.");
  need(word !== "" || abandoned, "It has no word, yet it was not abandoned.");

  const derived = word === "" ? [] : derive(terms, sign);
  results.forEach((result, index) => {
    const lists = `It lists “${result.slice(0, 300)}”`;
    need(index < derived.length, `${lists}, which was never drawn.`);
    need(result === derived[index], `${lists}, but the draw gives “${derived[index]}”.`);
  });
  const missing = derived[results.length];
  need(abandoned || missing === undefined, `It leaves out “${missing}”.`);
  return { proof, terms, derived };
}

/** Gives nothing for a text that is not a whole proof. @param {string} text @returns {Proof | null} */
export function readProof(text) {
  let proof;
  try {
    proof = JSON.parse(text.trim());
  } catch {
    return null;
  }
  if (proof?.format !== "gamemaker-proof-1" || !Array.isArray(proof.results)) return null;
  const texts = [proof.receipt, proof.code, proof.secret, proof.word, proof.seal, ...proof.results];
  const whole =
    texts.every(isText) &&
    typeof proof.abandoned === "boolean" &&
    /^[0-9a-f]{64}$/i.test(proof.secret) &&
    proof.word.length <= LONGEST_WORD;
  return whole ? proof : null;
}

/** @param {Signer} sign @param {string} label @param {bigint} n */
function below(sign, label, n) {
  for (let attempt = 0; ; attempt++) {
    const x = new DataView(sign(label, attempt).buffer).getBigUint64(0);
    if (x < SPAN - (SPAN % n)) return x % n;
  }
}

/** @param {Terms} terms @param {Signer} sign */
function derive({ wheel, dice, spinsByTotal, firstSpin, alive, entries }, sign) {
  /** @param {string} label */
  const die = (label) => Number(below(sign, label, 6n)) + 1;
  const faces = Array.from({ length: dice }, (_, index) => die(`${wheel} dice, die ${index + 1}`));
  const results = dice > 0 ? [`${wheel} dice: ${faces.join(" ")}`] : [];
  const spins = spinsByTotal[faces.reduce((sum, face) => sum + face, 0) - dice];

  const left = [...entries];
  for (let spun = 0; spun < spins && alive > 1 && left.length > 0; spun++) {
    const label = `${wheel} ${firstSpin + spun}`;
    const tickets = left.reduce((sum, { count }) => sum + count, 0n);
    let ticket = below(sign, label, tickets);
    let holder = 0;
    while (ticket >= left[holder].count) ticket -= left[holder++].count;
    const [drawn] = left.splice(holder, 1);
    results.push(`${label}: ${drawn.name}`);
    if (drawn.fatal) alive--;
    else results.push(`${label}, severity: ${die(`${label}, severity`)}`);
  }
  return results;
}
