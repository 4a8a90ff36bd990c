/**
 * Posts as image files, for whatever saves or sends them.
 *
 * @typedef {{name: string, blob: Blob}} PostImage
 */
import { loadFonts } from "../stage/fonts.js";
import { loadPortraits } from "../stage/portraits.js";
import { drawPost, viewOf } from "./draw.js";

// Instagram keeps only JPEG, and over a photograph PNG is ten times the size.
const [TYPE, ENDING, QUALITY] = ["image/jpeg", "jpg", 0.95];

/** @type {Map<string, Promise<Blob>>} */
const made = new Map();

/** All that a post's picture depends on. @param {PostSet} set @param {Post} post @param {PostFormat} format */
const recipe = ({ view }, { picture, footer }, format) =>
  JSON.stringify([picture, footer, format, view]);

/** @param {PostSet} set @param {Post} post @param {PostFormat} format */
async function make(set, post, format) {
  await Promise.all([loadFonts([set.view, post.picture]), loadPortraits(viewOf(set))]);
  const canvas = drawPost(set, post, format);
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, TYPE, QUALITY));
  // An iPhone allows little memory for canvases, and is slow to take it back.
  canvas.width = 0;
  if (!blob) throw new Error("The browser could not make the image.");
  return blob;
}

/** Each is made once, however often it is asked for. @param {PostSet} set @param {Post} post @param {PostFormat} format */
export function imageOf(set, post, format) {
  const key = recipe(set, post, format);
  const image = made.get(key) ?? make(set, post, format);
  made.set(key, image);
  image.catch(() => made.delete(key));
  return image;
}

/** Frees the images of any other set, and those that are out of date. @param {PostSet} set */
export function keepOnly(set) {
  const wanted = new Set(
    set.posts.flatMap((post) => [recipe(set, post, "story"), recipe(set, post, "feed")]),
  );
  for (const key of made.keys()) if (!wanted.has(key)) made.delete(key);
}

/** Such as "03-the-wounded.jpg". @param {Post[]} chosen @param {Post} post */
export function numberedName(chosen, post) {
  const digits = Math.max(2, String(chosen.length).length);
  return `${String(chosen.indexOf(post) + 1).padStart(digits, "0")}-${post.file}.${ENDING}`;
}

/**
 * The chosen posts in one format, numbered in posting order.
 * @param {PostSet} set @param {Post[]} chosen @param {PostFormat} format
 * @returns {Promise<PostImage[]>}
 */
export async function chosenImages(set, chosen, format, onEach = () => {}) {
  const images = [];
  for (const post of chosen) {
    images.push({ name: numberedName(chosen, post), blob: await imageOf(set, post, format) });
    onEach();
  }
  return images;
}

/** The name of a post that is saved by itself. @param {PostSet} set @param {Post} post @param {PostFormat} format */
export const nameAlone = (set, post, format) => `${set.file}-${post.file}-${format}.${ENDING}`;
