/** The season in text, under the stage. */
import { monogram } from "../stage/medallion.js";
import { counted, districtOf } from "../stage/words.js";
import { tag } from "./tag.js";

const CAUSES = {
  wheel: "Fell",
  injuries: "Died of injuries",
  withdrew: "Withdrew",
  decree: "Fell by the host's decision",
};
const STATUSES = { open: "Open", complete: "Complete", abandoned: "Abandoned" };

/** @param {Season} season */
export function boards({ tributes, victors, record, receipts }) {
  const living = tributes.filter(({ left }) => !left);
  const fallen = tributes.filter(({ left }) => left);
  fallen.sort((one, other) => (one.left?.place ?? 0) - (other.left?.place ?? 0));
  const statements = record.map((line) => tag("li", {}, line));
  return [
    {
      id: "living",
      title: ["The living", "The victor"][victors.length] ?? "The victors",
      rows: living.map(tributeRow),
    },
    { id: "fallen", title: "The fallen", rows: fallen.map(tributeRow) },
    { id: "record", title: "Public record", rows: statements },
    { id: "receipts", title: "Receipts", rows: receipts.map(receiptRow) },
  ].flatMap(({ id, title, rows }) => {
    const heading = tag("h2", {}, title, " ", tag("span", {}, String(rows.length)));
    return rows.length ? tag("section", { id }, heading, tag("ul", {}, ...rows)) : [];
  });
}

/** @param {Tribute} tribute */
function tributeRow(tribute) {
  const { name, left, sponsors } = tribute;
  const backing = sponsors > 0 ? counted(sponsors, "sponsor") : "";
  const facts = [districtOf(tribute), left ? departure(left) : backing].filter(Boolean);
  const words = [
    tag("strong", {}, tag("bdi", {}, name)),
    ...facts.map((fact) => tag("small", {}, fact)),
    left?.story && tag("p.story", {}, left.story),
  ];
  const css = left && left.cause !== "withdrew" ? "dead" : "";
  return tag("li", { class: css }, face(tribute), tag("div", {}, ...words));
}

/** @param {Departure} left */
const departure = ({ cause, day }) => `${CAUSES[cause]} ${day ? `on Day ${day}` : "before Day 1"}`;

/** @param {Tribute} tribute */
function face({ name, portrait }) {
  if (portrait) return tag("img.face", { src: portrait, alt: "", loading: "lazy" });
  return tag("span.face", { "aria-hidden": "true" }, monogram(name));
}

/** @param {Receipt} receipt */
function receiptRow({ title, code, word, status }) {
  const links = [tag("a", { href: `/receipts/${code}.txt`, target: "_blank" }, "Receipt")];
  if (status !== "open") {
    const download = `proof-${code.slice(0, 8)}.json`;
    links.push(tag("a", { href: `/proofs/${code}.json`, download }, "Proof"));
    links.push(tag("a", { href: `/verify?code=${code}`, target: "_blank" }, "Check it"));
  }
  const wordLine = word
    ? ["Word: ", tag("b", { dir: "auto" }, word)]
    : [status === "open" ? "Waiting for the word." : "No word was given."];
  return tag(
    "li",
    {},
    tag("h3", {}, title, " ", tag("span", {}, STATUSES[status])),
    tag("code", {}, code),
    tag("p", {}, ...wordLine),
    tag("div.links", {}, ...links),
  );
}
