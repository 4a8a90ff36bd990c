/**
 * What `views/player/page.py` tells one player. A cost is a change in their death wheel entries.
 *
 * @typedef {object} OwnView
 * @property {string} version
 * @property {string} season
 * @property {number} day 0 before Day 1.
 * @property {string} name
 * @property {string} district
 * @property {boolean} open
 * @property {string} why_closed
 * @property {number | null} deadline In epoch seconds.
 * @property {boolean} closes_with_injuries Today's orders close as the injury wheel is locked.
 * @property {Record<string, string>} terms To send back with any order.
 * @property {Departure | null} left
 * @property {string[]} victors
 * @property {string[]} living
 * @property {Today | null} today Null unless they are in the arena.
 * @property {number | null} sponsors
 * @property {string} alliance
 * @property {string[]} allies
 * @property {Held[]} pack
 * @property {Wound[]} wounds
 * @property {Ware[]} shop
 * @property {Asked[]} requests
 * @property {{day: number, entries: number, lines: Line[]} | null} wheel
 * @property {string[]} news
 * @property {{day: number, deeds: string, fate: string}[]} story
 * @property {OwnTable | null} table
 *
 * @typedef {object} Today Costs and prospects are null once orders close.
 * @property {Question | null} question
 * @property {{went: boolean | null, cost: number | null} | null} cornucopia
 * @property {Meal[]} meals
 * @property {Ballot[]} polls
 * @property {boolean} protected
 *
 * @typedef {object} Question
 * @property {string} text
 * @property {{key: string, text: string}[]} options
 * @property {string} answer
 * @property {boolean} asked_again A new wording has cleared an answer of theirs.
 * @property {string[] | null} right Null until the lock.
 * @property {{wrong: number, silent: number} | null} cost
 *
 * @typedef {{cost: number, cost_tomorrow: number}} Neglect
 * @typedef {{price: number, affordable: boolean, entries: number}} Price
 *
 * @typedef {object} Meal
 * @property {"ate" | "drank"} field
 * @property {"food" | "water"} need
 * @property {boolean | null} done
 * @property {number} days_without Before today.
 * @property {(Neglect & {from: string | null}) | null} prospect `from` is "" for foraging.
 *
 * @typedef {object} Ballot
 * @property {string} name
 * @property {{key: string, text: string, entries: number, item: string}[]} options
 * @property {string} vote
 * @property {boolean} asked_again
 * @property {string} silence The option that no vote means.
 *
 * @typedef {{item: string, uses: number, usable: boolean}} Held
 * @typedef {Price & {item: string, serves_as: string[]}} Ware
 *
 * @typedef {object} Wound
 * @property {number} day
 * @property {string} severity
 * @property {string} needs
 * @property {(Neglect & Price & {buys: string}) | null} prospect
 *
 * @typedef {object} Asked
 * @property {number} day
 * @property {"attack" | "ally" | "other"} kind
 * @property {string} target
 * @property {string} words
 * @property {"waiting" | "accepted" | "declined" | "lapsed"} status
 * @property {string} reply
 *
 * @typedef {Omit<import("../table/table.js").Game, "revision" | "covered">
 *   & {name: string, seat: number, at: number | null}} OwnTable
 *
 * @typedef {object} Page What every section draws from, and acts through.
 * @property {OwnView} view
 * @property {import("./outbox.js").Outbox} outbox
 * @property {import("./confirmation.js").Confirmation} confirmation
 * @property {boolean} connected
 * @property {import("./screen.js").Screen} screen
 * @property {() => void} redraw
 */

export {};
