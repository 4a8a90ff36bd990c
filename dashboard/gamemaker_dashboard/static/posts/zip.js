/** The chosen posts as one zip: a folder for each format, and their words in a text file. */
import { strToU8, zipSync } from "../vendor/fflate/fflate.js";
import { chosenImages, numberedName } from "./images.js";

const FORMATS = /** @type {const} */ (["story", "feed"]);
// With this mark, Windows and Android do not misread the emoji.
const UTF8_MARK = "\ufeff";

/** @param {PostSet} set @param {Post[]} chosen */
function captions(set, chosen) {
  const blocks = chosen.map(
    (post) =>
      `=== ${numberedName(chosen, post)} ===\n\nCaption:\n${post.caption}\n\nAlt text:\n${post.alt}\n`,
  );
  return UTF8_MARK + [`=== The whole set ===\n\n${set.caption}\n`, ...blocks].join("\n\n");
}

/** @param {PostSet} set @param {Post[]} chosen @param {(share: number) => void} onProgress */
export async function zipOf(set, chosen, onProgress) {
  /** @type {Record<string, Uint8Array>} */
  const files = { "captions.txt": strToU8(captions(set, chosen)) };
  let done = 0;
  const count = () => onProgress(++done / (chosen.length * FORMATS.length));
  for (const format of FORMATS) {
    for (const { name, blob } of await chosenImages(set, chosen, format, count)) {
      files[`${format}/${name}`] = new Uint8Array(await blob.arrayBuffer());
    }
  }
  // The images are compressed already.
  return new Blob([zipSync(files, { level: 0 })], { type: "application/zip" });
}
