import { listed, stopped } from "../stage/words.js";
import { element, widget } from "./component.js";
import { Edits } from "./edits.js";

/**
 * @import {Field, Value} from "./edits.js"
 * @typedef {{id: number, name: string, district: string, silent: boolean,
 *   values: Record<Field, Value>}} Row
 * @typedef {object} Column
 * @property {Field} field
 * @property {string} title
 * @property {string} rest The words for filling its blanks, if that is offered.
 * @property {boolean} [restIsNo] A yes or no column's blanks are filled with no.
 * @property {[string, string][]} options With none, it asks yes or no.
 * @property {boolean} [worded] Its buttons show the options' words, not their letters.
 * @typedef {object} Data
 * @property {string} season
 * @property {number} day
 * @property {Record<string, string>} terms
 * @property {string} author
 * @property {number} revision
 * @property {Column[]} columns
 * @property {Row[]} rows
 * @property {boolean} open
 * @property {{by: Record<string, string>, waiting: string[]}} [players] Once they take part.
 */

const REM = { name: 12, button: 2.7, letter: 0.5, column: 5.5, gap: 1, narrowest: 40 };
const LETTERS_A_LINE = 11;
const MOST_NAMED = 4;
/** @type {unknown[]} */
const BLANK = [null, ""];

// One for the whole tab, so that leaving the page abandons nothing.
const changes = new Edits();
window.addEventListener("beforeunload", (event) => {
  if (changes.unsaved) event.preventDefault();
});

/** The day's reports: one click a value, saved at once. */
class Grid {
  /** @type {Data | null} */
  data = null;
  shape = "";
  /** The width in rem that a row needs, to stay on one line. */
  needs = 0;
  resized = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
  /** @type {{button: HTMLElement, tribute: number, field: Field, value: Value}[]} */
  choices = [];
  /** @type {{group: HTMLElement, tribute: number, field: Field}[]} */
  sources = [];
  /** @type {{tribute: number, wait: HTMLElement, silent: HTMLElement}[]} */
  marks = [];
  /** @type {{field: Field, value: Value} | null} The latest fill, which passed over the silent. */
  filled = null;
  /** @type {(tribute: number) => void} */
  replace = () => {};
  skipped = element("span", { role: "status" });
  fillSkipped = element("button", {}, "Fill them in too");
  dismiss = element("button", {}, "Leave them");
  note = element("p", { class: "note" }, this.skipped, this.fillSkipped, this.dismiss);
  status = element("p", { class: "status", role: "status" });
  alert = element("p", { class: "alert", role: "alert" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.onkeydown = (event) => this.move(event);
    this.resized.observe(root);
    this.fillSkipped.onclick = () => {
      if (this.filled) this.save(this.passedOver(), this.filled.field, this.filled.value, true);
    };
    this.dismiss.onclick = () => {
      this.filled = null;
      this.paint();
    };
    changes.onChange = () => this.paint();
  }

  /** @param {import("./component.js").Component<Data>} mount */
  update({ data, setTriggerValue }) {
    if (data.day !== this.data?.day || !data.open) this.filled = null;
    this.data = data;
    this.replace = (tribute) => setTriggerValue("replace", tribute);
    const people = data.rows.map((row) => [row.id, row.name, row.district]);
    const shape = JSON.stringify([people, data.columns, data.open]);
    if (shape !== this.shape) this.build(data);
    this.shape = shape;
    this.paint();
  }

  /** @param {Data} data */
  build(data) {
    this.choices = [];
    this.sources = [];
    this.marks = [];
    const titles = data.columns.map(({ title }) => element("span", { title }, title));
    const head = element("div", { class: "row head" }, element("span", {}, "Tribute"), ...titles);
    const rows = data.rows.map((row) => {
      const district = element("small", {}, row.district);
      const name = element("span", { class: "name" }, district, row.name, this.mark(row));
      const cells = data.columns.map((column) => this.cell(data, row, column));
      return element("div", { class: "row" }, name, ...cells);
    });
    const bar = element(
      "div",
      { class: "bar" },
      ...(data.open ? this.fills(data) : []),
      this.status,
    );
    const widths = data.columns.map(({ options, worded }) => {
      const lengths = options.map(([, words]) => Math.min(words.length - 1, LETTERS_A_LINE));
      const letters = worded ? lengths.reduce((sum, length) => sum + length) : 0;
      return Math.max(REM.column, options.length * REM.button + letters * REM.letter);
    });
    const tracks = widths.map((width) => `minmax(${width}rem, ${width}fr)`);
    this.root.style.setProperty("--columns", tracks.join(" "));
    this.needs = widths.reduce((sum, width) => sum + width + REM.gap, REM.name + REM.gap);
    this.root.replaceChildren(
      bar,
      head,
      ...rows,
      element("div", { class: "foot" }, this.note, this.alert),
    );
    this.fit();
  }

  /** Returns the room in which a row says that it is waiting or silent. @param {Row} row */
  mark({ id, name }) {
    const label = `${name} has been silent for two days. Replace their player`;
    const silent = element("button", { "aria-label": label, title: label });
    const wait = element("span", {});
    silent.onclick = () => this.replace(id);
    this.marks.push({ tribute: id, wait, silent });
    return element("span", { class: "wait" }, wait, silent);
  }

  /** Stacks each row where its columns, whose number varies with the polls, do not fit. */
  fit() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const needs = Math.max(this.needs, REM.narrowest) * rem;
    this.root.classList.toggle("stacked", this.root.clientWidth <= needs);
  }

  /**
   * @param {Data} data
   * @param {Row} row
   * @param {Column} column
   */
  cell(data, row, { field, title: heading, options, worded }) {
    /** @type {[Value, string, string][]} */
    const values = options.length
      ? options.map(([key, words]) => (worded ? [key, words, ""] : [key, key, words]))
      : [
          [true, "Yes", ""],
          [false, "No", ""],
        ];
    const buttons = values.map(([value, label, title]) => {
      const button = element("button", { "data-value": String(value) }, label);
      if (title) button.title = title;
      button.disabled = !data.open;
      button.onclick = (event) => {
        const now = this.rows().get(row.id) ?? row;
        // Pressing a chosen answer again clears it, but a double click must not.
        if (now.values[field] !== value) this.save([now], field, value);
        else if (options.length && event.detail < 2) this.save([now], field, "");
      };
      this.choices.push({ button, tribute: row.id, field, value });
      return button;
    });
    const label = `${row.name}: ${heading}`;
    const attributes = { role: "group", "aria-label": label, "data-title": heading };
    const group = element("div", attributes, ...buttons);
    this.sources.push({ group, tribute: row.id, field });
    return group;
  }

  /** @param {Data} data */
  fills(data) {
    return data.columns.flatMap(({ field, rest, restIsNo, options, worded }) => {
      if (!rest) return [];
      const stays = `Anyone marked ${restIsNo ? "Yes" : "No"} stays so`;
      if (!options.length) return this.fill(field, !restIsNo, rest, { title: stays });
      const buttons = options.map(([key, title]) => {
        const label = worded ? title : key;
        return this.fill(field, key, label, { title, "aria-label": `${rest} ${label}` });
      });
      return element("span", { class: "rest" }, rest, ...buttons);
    });
  }

  /**
   * Returns a button that fills the blanks of one column.
   * @param {Field} field
   * @param {Value} value
   * @param {string} label
   * @param {Record<string, string>} attributes
   */
  fill(field, value, label, attributes) {
    const button = element("button", attributes, label);
    button.onclick = () => {
      this.filled = { field, value };
      const heard = this.blank(field).filter((row) => !row.silent);
      this.save(heard, field, value, true);
      this.paint();
    };
    return button;
  }

  /** @param {Field} field */
  blank(field) {
    return [...this.rows().values()].filter((row) => BLANK.includes(row.values[field]));
  }

  passedOver() {
    return this.filled ? this.blank(this.filled.field).filter((row) => row.silent) : [];
  }

  /**
   * The arrow keys move among the buttons, since Tab alone takes hundreds of presses.
   * @param {KeyboardEvent} event
   */
  move(event) {
    const at = this.choices.findIndex(({ button }) => button === event.target);
    const row = this.choices.length / (this.data?.rows.length ?? 1);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (at < 0 || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.choices[at + step]?.button.focus();
  }

  /** Returns each tribute's row as saved, with this tab's newer edits on top. */
  rows() {
    const rows = new Map(this.data?.rows.map((row) => [row.id, structuredClone(row)]));
    for (const { tribute, field, value } of this.data ? changes.aheadOf(this.data) : []) {
      const row = rows.get(tribute);
      if (row) row.values[field] = value;
    }
    return rows;
  }

  /**
   * @param {Row[]} rows
   * @param {Field} field
   * @param {Value} value
   */
  save(rows, field, value, fill = false) {
    if (!this.data || !rows.length) return;
    const edits = rows.map((row) => ({
      tribute: row.id,
      field,
      value,
      was: row.values[field] ?? null,
    }));
    const { season, day, terms, author } = this.data;
    changes.add({ season, day, terms, author, edits, fill });
  }

  paint() {
    const rows = this.rows();
    for (const { button, tribute, field, value } of this.choices) {
      button.setAttribute("aria-pressed", String(rows.get(tribute)?.values[field] === value));
    }
    this.paintSources(rows);
    this.paintMarks(rows);
    const saved = this.data?.open ? "✓ All saved" : "Locked";
    const [first, ...more] = changes.fault ? [changes.fault] : changes.problems;
    const saving = changes.unsaved ? "Saving…" : saved;
    this.status.textContent = first ? "" : saving;
    const rest = more.length ? ` (${more.length} more like this.)` : "";
    this.alert.textContent = first ? `Not saved. ${first}${rest}` : "";
  }

  /** @param {Map<number, Row>} rows */
  paintSources(rows) {
    const { data } = this;
    if (!data?.players) return;
    const mine = new Set(changes.aheadOf(data).map(({ tribute, field }) => `${tribute} ${field}`));
    for (const { group, tribute, field } of this.sources) {
      const cell = `${tribute} ${field}`;
      const by = mine.has(cell) ? data.author || "the host" : data.players.by[cell];
      const filled = by && !BLANK.includes(rows.get(tribute)?.values[field]);
      group.title = filled ? `Entered by ${by}` : "";
    }
  }

  /** @param {Map<number, Row>} rows */
  paintMarks(rows) {
    for (const { tribute, wait, silent } of this.marks) {
      const row = rows.get(tribute);
      const waiting = row && !row.silent && this.data?.players?.waiting.includes(row.name);
      wait.textContent = waiting ? "○ waiting" : "";
      silent.textContent = row?.silent ? "Silent ›" : "";
      silent.hidden = !row?.silent;
    }
    const names = this.passedOver().map((row) => row.name);
    const whom = names.length > MOST_NAMED ? `${names.length} tributes` : listed(names);
    this.skipped.textContent = names.length ? stopped(`Silent, so left blank: ${whom}`) : "";
    this.note.hidden = !names.length;
  }

  destroy() {
    this.resized.disconnect();
    changes.problems = [];
  }
}

export default widget(Grid);
