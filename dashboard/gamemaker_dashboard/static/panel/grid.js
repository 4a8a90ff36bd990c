import { element, widget } from "./component.js";
import { Outbox } from "./outbox.js";

/**
 * @import {Field, Value} from "./outbox.js"
 * @typedef {{id: number, name: string, district: string} & Record<Field, Value>} Row
 * @typedef {object} Data
 * @property {string} season
 * @property {number} day
 * @property {string} author
 * @property {number} revision
 * @property {[string, string][]} options
 * @property {Field[]} fields
 * @property {Row[]} rows
 * @property {boolean} open
 */

const TITLES = { answer: "Answer", ate: "Ate", drank: "Drank", cornucopia: "Cornucopia" };
/** @type {unknown[]} */
const BLANK = [null, ""];

// One for the whole tab, so that leaving the page abandons nothing.
const outbox = new Outbox();
window.addEventListener("beforeunload", (event) => {
  if (outbox.unsaved) event.preventDefault();
});

/** The day's reports: one click a value, saved at once. */
class Grid {
  /** @type {Data | null} */
  data = null;
  shape = "";
  /** @type {{button: HTMLElement, tribute: number, field: Field, value: Value}[]} */
  choices = [];
  status = element("p", { class: "status", role: "status" });
  alert = element("p", { class: "alert", role: "alert" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.onkeydown = (event) => this.move(event);
    outbox.onChange = () => this.paint();
  }

  /** @param {import("./component.js").Component<Data>} mount */
  update({ data }) {
    this.data = data;
    const people = data.rows.map((row) => [row.id, row.name, row.district]);
    const shape = JSON.stringify([people, data.options, data.fields, data.open]);
    if (shape !== this.shape) this.build(data);
    this.shape = shape;
    this.paint();
  }

  /** @param {Data} data */
  build(data) {
    this.choices = [];
    /** @type {Field[]} */
    const fields = data.options.length ? ["answer", ...data.fields] : data.fields;
    const titles = fields.map((field) => element("span", {}, TITLES[field]));
    const head = element("div", { class: "row head" }, element("span", {}, "Tribute"), ...titles);
    const rows = data.rows.map((row) => {
      const district = element("small", {}, row.district);
      const name = element("span", { class: "name" }, district, row.name);
      const cells = fields.map((field) => this.cell(data, row, field));
      return element("div", { class: "row" }, name, ...cells);
    });
    const many = data.open && data.rows.length > 1;
    const bar = element("div", { class: "bar" }, ...(many ? this.fills(data) : []), this.status);
    const widths = fields.map((field) => (field === "answer" ? "max(11rem, 22%)" : "14%"));
    this.root.style.setProperty("--columns", widths.join(" "));
    this.root.replaceChildren(bar, head, ...rows, this.alert);
  }

  /**
   * @param {Data} data
   * @param {Row} row
   * @param {Field} field
   */
  cell(data, row, field) {
    /** @type {[Value, string, string][]} */
    const values =
      field === "answer"
        ? data.options.map(([key, words]) => [key, key, words])
        : [
            [true, "Yes", ""],
            [false, "No", ""],
          ];
    const buttons = values.map(([value, label, title]) => {
      const button = element("button", { title, "data-value": String(value) }, label);
      button.disabled = !data.open;
      button.onclick = (event) => {
        // Pressing a chosen answer again clears it, but a double click must not.
        const again = this.values().get(`${row.id}/${field}`) === value;
        if (!again) this.save([row.id], field, value);
        else if (field === "answer" && event.detail < 2) this.save([row.id], field, "");
      };
      this.choices.push({ button, tribute: row.id, field, value });
      return button;
    });
    const label = `${row.name}: ${TITLES[field]}`;
    const attributes = { role: "group", "aria-label": label, "data-title": TITLES[field] };
    return element("div", attributes, ...buttons);
  }

  /** @param {Data} data */
  fills(data) {
    const meals = { title: "Anyone marked No stays so" };
    const answers = data.options.map(([key, title]) =>
      this.fill("answer", key, key, { title, "aria-label": `The rest answered ${key}` }),
    );
    const rest = element("span", { class: "rest" }, "The rest answered", ...answers);
    return [
      ...(answers.length ? [rest] : []),
      this.fill("ate", true, "All ate", meals),
      this.fill("drank", true, "All drank", meals),
    ];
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
      const values = this.values();
      const blank = this.data?.rows.filter((row) =>
        BLANK.includes(values.get(`${row.id}/${field}`)),
      );
      this.save(blank?.map((row) => row.id) ?? [], field, value);
    };
    return button;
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

  /** Returns every cell as saved, with this tab's newer edits on top. */
  values() {
    /** @type {Map<string, Value>} */
    const values = new Map();
    if (!this.data) return values;
    for (const row of this.data.rows) {
      for (const [field, value] of Object.entries(row)) {
        values.set(`${row.id}/${field}`, /** @type {Value} */ (value));
      }
    }
    for (const edit of outbox.aheadOf(this.data)) {
      values.set(`${edit.tribute}/${edit.field}`, edit.value);
    }
    return values;
  }

  /**
   * @param {number[]} tributes
   * @param {Field} field
   * @param {Value} value
   */
  save(tributes, field, value) {
    if (!this.data || !tributes.length) return;
    const values = this.values();
    const edits = tributes.map((tribute) => {
      return { tribute, field, value, was: values.get(`${tribute}/${field}`) ?? null };
    });
    const { season, day, author } = this.data;
    outbox.add({ season, day, author, edits });
  }

  paint() {
    const values = this.values();
    for (const { button, tribute, field, value } of this.choices) {
      button.setAttribute("aria-pressed", String(values.get(`${tribute}/${field}`) === value));
    }
    const saved = this.data?.open ? "✓ All saved" : "Locked";
    const [first, ...more] = outbox.fault ? [outbox.fault] : outbox.problems;
    const saving = outbox.unsaved ? "Saving…" : saved;
    this.status.textContent = first ? "" : saving;
    const rest = more.length ? ` (${more.length} more like this.)` : "";
    this.alert.textContent = first ? `Not saved. ${first}${rest}` : "";
  }

  destroy() {
    outbox.problems = [];
  }
}

export default widget(Grid);
