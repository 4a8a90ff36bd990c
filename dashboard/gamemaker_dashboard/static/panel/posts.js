import { chosenImages, imageOf, keepOnly, nameAlone } from "../posts/images.js";
import { counted, listed } from "../stage/words.js";
import { copyText } from "./clipboard.js";
import { element, widget } from "./component.js";
import { download } from "./download.js";
import { PostCard } from "./post-card.js";
import { Sharing, sharingHint } from "./post-sharing.js";
import { unreachable } from "./unreachable.js";

// The widget is made anew on each return to its page, so the host's choices are kept out here.
const choices = { format: /** @type {PostFormat} */ ("feed"), leftOut: new Set() };
/** The choices that have gone to Discord, so that a second press sends nothing. */
const sent = new Set();

/** @param {PostSet} set @param {Post} post */
const idOf = (set, post) => `${set.id} ${post.key}`;

/** @param {PostSet} set */
const chosenOf = (set) => set.posts.filter((post) => !choices.leftOut.has(idOf(set, post)));

/** With another look, they are other images. @param {PostSet} set */
const choiceOf = (set) => JSON.stringify([set.id, set.view.look, chosenOf(set)]);

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Error ? error.message : "");

/** A set's previews, to choose among, and to share or save. */
class Posts {
  #sharing = new Sharing((words) => this.#status.replaceChildren(words));
  #zip = element("button", { type: "button", class: this.#sharing.possible ? "" : "primary" });
  #copy = element("button", { type: "button" }, "Copy the caption");
  #caption = element("pre", { dir: "auto" });
  #untagged = element("p", {});
  #send = element("button", { type: "button" }, "Send to Discord");
  #formats = {
    feed: element("button", { type: "button" }, "Feed"),
    story: element("button", { type: "button" }, "Story"),
  };
  #progress = element("progress", { "aria-label": "Making the zip", hidden: "" });
  #status = element("p", { role: "status" });
  #list = element("ol", {});
  /** @type {Map<string, PostCard>} */
  #cards = new Map();
  /** @type {PostSet | null} */
  #set = null;
  #zipping = false;
  /** The season's id, if it has a webhook. */
  #toDiscord = "";
  #round = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    const buttons = Object.values(this.#formats);
    const formats = element("div", { role: "group", "aria-label": "Shape" }, ...buttons);
    const bar = element(
      "div",
      { class: "bar" },
      this.#sharing.root,
      this.#zip,
      this.#copy,
      this.#send,
      formats,
      this.#progress,
      this.#status,
    );
    const summary = element("summary", {}, "The caption for the whole set");
    const words = element("details", {}, summary, this.#caption, this.#untagged);
    root.replaceChildren(bar, this.#list, element("p", {}, sharingHint()), words);
    this.#copy.onclick = () => {
      const copied = copyText(this.#set?.caption ?? "", this.#copy);
      this.#status.textContent = copied ? "The caption is copied." : "Select the caption below.";
    };
    this.#zip.onclick = () => this.#saveZip();
    this.#send.onclick = () => this.#sendToDiscord();
    for (const format of /** @type {const} */ (["story", "feed"])) {
      this.#formats[format].onclick = () => {
        choices.format = format;
        this.#refresh();
      };
    }
  }

  /** @param {import("./component.js").Component<PostSet & {toDiscord?: string}>} mount */
  update({ data: set }) {
    if (set.id !== this.#set?.id) this.#status.textContent = "";
    this.#set = set;
    this.#toDiscord = set.toDiscord ?? "";
    this.#caption.textContent = set.caption;
    this.#untagged.textContent = set.untagged.length
      ? `Instagram has no room for ${listed(set.untagged)}, so tag them in a comment.`
      : "";
    keepOnly(set);
    this.#keepCardsFor(set.posts.map((post) => idOf(set, post)));
    this.#refresh();
  }

  /** A zip under way carries on, and is still saved. */
  destroy() {
    this.#set = null;
    this.#round++;
    this.#keepCardsFor([]);
  }

  /** A card that stays is not moved, so it keeps the focus. @param {string[]} ids */
  #keepCardsFor(ids) {
    for (const [id, card] of this.#cards) {
      if (!ids.includes(id) && this.#cards.delete(id)) card.remove();
    }
    ids.forEach((id, index) => {
      const [{ item }, there] = [this.#card(id), this.#list.children[index]];
      if (item !== there) this.#list.insertBefore(item, there ?? null);
    });
  }

  /** @param {string} id */
  #card(id) {
    /** @param {boolean} wanted */
    const onTick = (wanted) => {
      choices.leftOut[wanted ? "delete" : "add"](id);
      this.#refresh();
    };
    const card = this.#cards.get(id) ?? new PostCard({ onTick, onSave: () => this.#saveOne(id) });
    this.#cards.set(id, card);
    return card;
  }

  #refresh() {
    const set = this.#set;
    if (!set) return;
    const chosen = chosenOf(set);
    const count = this.#sharing.possible ? "" : ` ${counted(chosen.length, "post")}`;
    this.#zip.textContent = `Save${count} as a zip`;
    this.#zip.disabled = this.#zipping || chosen.length === 0;
    this.#send.hidden = !this.#toDiscord;
    this.#send.disabled = chosen.length === 0 || sent.has(choiceOf(set));
    this.#list.className = choices.format;
    for (const [format, button] of Object.entries(this.#formats)) {
      button.setAttribute("aria-pressed", String(format === choices.format));
    }
    for (const post of set.posts) {
      this.#card(idOf(set, post)).describe(post, chosen.indexOf(post) + 1);
    }
    this.#preview(set).catch((error) => {
      this.#status.textContent = `The previews could not be made. ${reasonOf(error)}`;
    });
  }

  /** One at a time, so that the page stays quick. A newer round takes over. @param {PostSet} set */
  async #preview(set) {
    const [round, chosen, { format }] = [++this.#round, chosenOf(set), choices];
    this.#sharing.prepare(chosen.length);
    for (const post of set.posts) {
      const blob = await imageOf(set, post, format);
      if (round !== this.#round) return;
      this.#card(idOf(set, post)).show(blob);
    }
    const images = await chosenImages(set, chosen, format);
    if (round === this.#round) this.#sharing.offer(images, set.caption);
  }

  /** @param {string} id */
  #saveOne(id) {
    const [set, { format }] = [this.#set, choices];
    const post = set?.posts.find((each) => idOf(set, each) === id);
    if (set && post) this.#save(nameAlone(set, post, format), () => imageOf(set, post, format));
  }

  async #saveZip() {
    const set = this.#set;
    if (!set) return;
    const chosen = chosenOf(set);
    /** @param {number} value */
    const onProgress = (value) => Object.assign(this.#progress, { value, hidden: false });
    this.#zipping = this.#zip.disabled = true;
    await this.#save(`${set.file}.zip`, async () => {
      const { zipOf } = await import("../posts/zip.js").catch(unreachable);
      return zipOf(set, chosen, onProgress);
    });
    this.#zipping = false;
    this.#progress.hidden = true;
    this.#refresh();
  }

  async #sendToDiscord() {
    const set = this.#set;
    if (!set) return;
    const [chosen, body] = [chosenOf(set), new FormData()];
    const choice = choiceOf(set);
    sent.add(choice);
    this.#status.textContent = "Getting the pictures ready. Stay on this page until they are sent.";
    this.#refresh();
    try {
      for (const { name, blob } of await chosenImages(set, chosen, "feed"))
        body.append(name, blob, name);
      const address = `_panel/to-discord?season=${this.#toDiscord}`;
      const answer = await fetch(address, { method: "POST", body }).catch(unreachable);
      if (!answer.ok) throw new Error(await answer.text());
      this.#status.textContent = "They are on their way to Discord.";
    } catch (error) {
      sent.delete(choice);
      this.#status.textContent = `Nothing was sent. ${reasonOf(error)}`;
    }
    this.#refresh();
  }

  /** @param {string} name @param {() => Promise<Blob>} make */
  async #save(name, make) {
    this.#status.textContent = "";
    try {
      download({ blob: await make(), name });
      this.#status.textContent = `Saved ${name}.`;
    } catch (error) {
      this.#status.textContent = `Nothing was saved. ${reasonOf(error)}`;
    }
  }
}

export default widget(Posts);
