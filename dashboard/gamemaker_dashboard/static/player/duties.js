/** What a day asks of a player, each as a choice of one tap. */
import { counted } from "../stage/words.js";
import { buying } from "./deals.js";
import { apart, capital, costOf, entries, sponsors } from "./words.js";

/**
 * @import {Deal} from "./confirmation.js"
 * @import {Ballot, Meal, OwnView, Question, Today} from "./view.js"
 *
 * @typedef {object} Option
 * @property {string | boolean} choice
 * @property {string} text
 * @property {string} [letter]
 * @property {string} [note]
 * @property {Deal | false} [deal] What must be confirmed first, or false if there is no way.
 *
 * @typedef {object} Duty
 * @property {string} slot
 * @property {string} title
 * @property {string} verb
 * @property {string} [question]
 * @property {string} [hint]
 * @property {boolean} [askedAgain]
 * @property {Option[]} options
 * @property {string | boolean | null} recorded
 * @property {(choice: string | boolean) => object} order
 */

const MEALS = {
  ate: { title: "Food", verb: "eat", lack: "Hungry" },
  drank: { title: "Water", verb: "drink", lack: "Thirsty" },
};

/** @param {OwnView} view @returns {Duty[]} */
export function duties(view) {
  if (!view.today) return [];
  const { question, cornucopia, meals, polls } = view.today;
  return [
    ...(question ? [answering(question)] : []),
    ...(cornucopia ? [running(cornucopia)] : []),
    ...meals.map((meal) => having(meal, view)),
    ...polls.map(voting),
  ];
}

/** @param {OwnView} view */
export const undone = (view) => duties(view).filter(({ recorded }) => recorded === null);

/** @param {string} field */
const reporting = (field) => ({
  slot: field,
  order: (/** @type {string | boolean} */ choice) => ({ do: "report", [field]: choice }),
});

/** @param {Question} question @returns {Duty} */
function answering({ text, options, answer, asked_again: askedAgain, right, cost }) {
  return {
    ...reporting("answer"),
    title: "The question",
    verb: "answer",
    question: text,
    askedAgain,
    hint: cost ? `Wrong answer: ${entries(cost.wrong)}. No answer: ${entries(cost.silent)}.` : "",
    options: options.map(({ key, text }) => {
      const wrong = right?.length && key === answer ? "Your answer, and wrong" : "";
      return { choice: key, letter: key, text, note: right?.includes(key) ? "Right" : wrong };
    }),
    recorded: answer || null,
  };
}

/** @param {NonNullable<Today["cornucopia"]>} cornucopia @returns {Duty} */
function running({ went, cost }) {
  return {
    ...reporting("cornucopia"),
    title: "The Cornucopia",
    verb: "go or flee",
    options: [
      { choice: true, text: "Go", note: cost === null ? "" : capital(entries(cost)) },
      { choice: false, text: "Flee", note: cost === null ? "" : "No entries" },
    ],
    recorded: went,
  };
}

/** @param {Meal} meal @param {OwnView} view @returns {Duty} */
function having(meal, view) {
  const { field, need, prospect, days_without: days } = meal;
  const { title, verb, lack } = MEALS[field];
  const cost = prospect ? capital(costOf(prospect, "if you miss tomorrow too")) : "";
  return {
    ...reporting(field),
    title,
    verb,
    hint: days ? `${lack}: no ${need} for ${counted(days, "day")} before today.` : "",
    options: [
      { choice: true, text: capital(verb), ...source(meal, view) },
      { choice: false, text: "Go without", note: cost },
    ],
    recorded: meal.done,
  };
}

/** @param {Meal} meal @param {OwnView} view @returns {Pick<Option, "note" | "deal">} */
function source(meal, { shop }) {
  const from = meal.prospect?.from;
  if (from === undefined) return {};
  if (from !== null) return { note: from ? `From your pack: ${apart(from)}` : "Forage, for free" };
  const wares = shop.filter((each) => each.serves_as.includes(meal.need));
  const [ware] = wares.sort((one, other) => one.price - other.price);
  if (!ware?.affordable)
    return { note: `You have no ${meal.need}, and cannot buy any`, deal: false };
  return { note: `Buy it for ${sponsors(ware.price)}`, deal: buying(ware.item, meal) };
}

/** @param {Ballot} poll @returns {Duty} */
function voting({ name, options, vote, asked_again: askedAgain, silence }) {
  const unsaid = options.find(({ key }) => key === silence);
  return {
    slot: `vote ${name}`,
    order: (option) => ({ do: "vote", poll: name, option }),
    title: name,
    verb: "vote",
    askedAgain,
    hint: unsaid && `No vote means “${apart(unsaid.text)}”.`,
    options: options.map(({ key, text, entries: change, item }) => {
      const effects = [change && entries(change), item && `you get ${apart(item)}`];
      return { choice: key, text, note: capital(effects.filter(Boolean).join(", and ")) };
    }),
    recorded: vote || null,
  };
}
