/** The season card as an image. Only a player who has a card fetches this, and the posts' code. */
import { imageOf, keepOnly, nameAlone } from "../posts/images.js";
import { throughLink } from "./screen.js";

/** @typedef {{file: File, url: string, alt: string}} CardImage */

/** @param {string} link @returns {Promise<Record<PostFormat, CardImage>>} */
export async function cardImages(link) {
  const answer = await fetch(`${link}/card`, { cache: "no-store" });
  if (!answer.ok) throw new Error("The card did not arrive.");
  /** @type {PostSet} */
  const set = await answer.json();
  const [post] = set.posts;
  throughLink(set.view, link);
  keepOnly(set);
  /** @param {PostFormat} format */
  async function made(format) {
    const blob = await imageOf(set, post, format);
    const file = new File([blob], nameAlone(set, post, format), { type: blob.type });
    return { file, url: URL.createObjectURL(blob), alt: post.alt };
  }
  return { feed: await made("feed"), story: await made("story") };
}
