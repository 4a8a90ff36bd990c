/** Sending a portrait for the host to approve. It is out of the way while orders are open. */
import { tag } from "../../viewer/tag.js";
import { button, fold, list, row, section } from "../parts.js";

/** @import {Page} from "../view.js" */

const STANDINGS = {
  none: ["None yet", "Send a photo or a drawing. Everyone sees it, once the host approves it."],
  waiting: ["Waiting for the host", "It is private until they approve it."],
  declined: ["Not approved", "The host did not take your last picture. You can send another."],
  public: ["In the Games", "Everyone can see it."],
};

let [sending, fault] = [false, ""];

/** @param {Page} page */
export function portrait(page) {
  const { view, link } = page;
  if (!view.portrait) return null;
  const { status, id } = view.portrait;
  const [title, words] = STANDINGS[status];
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => send(page, target);
  const field = tag("input", {
    id: "photo",
    type: "file",
    accept: "image/*",
    hidden: "",
    onchange,
  });
  const choose = () => document.getElementById("photo")?.click();
  const label = sending ? "Sending…" : id ? "Change" : "Choose";
  const why = tag("span", { role: "status" }, fault ? tag("strong", {}, fault) : words);
  const line = row("portrait", title, [why], field, button("plain", {}, !sending && choose, label));
  if (id)
    line.prepend(tag("img.face", { src: `${link}/portrait?${id}`, alt: "", loading: "lazy" }));
  return view.day
    ? fold("portrait", "Your portrait", status === "public" ? "" : title, list([line]))
    : section("portrait", "Your portrait", list([line]));
}

/** @param {Page} page @param {HTMLInputElement} field */
async function send({ link, redraw }, field) {
  const file = field.files?.[0];
  if (!file) return;
  [sending, fault] = [true, ""];
  redraw();
  try {
    const body = await (await import("../shrink.js")).shrunk(file);
    const answer = body && (await fetch(`${link}/portrait`, { method: "POST", body }));
    if (!answer) fault = "This picture cannot be read. Take a screenshot of it, and send that.";
    else if (!answer.ok) fault = (await answer.json()).error;
  } catch {
    fault = "It did not arrive. Check your connection, and choose it again.";
  }
  [sending, field.value] = [false, ""];
  redraw();
}
