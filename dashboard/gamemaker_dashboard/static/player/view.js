/**
 * What `views/player/page.py` tells one player.
 *
 * @typedef {object} OwnView
 * @property {string} version
 * @property {string} season
 * @property {number} day 0 before Day 1.
 * @property {string} name
 * @property {string} district
 * @property {boolean} reaped Whether the reaping drew them.
 * @property {string[]} received The mark of each of their sendings that the season holds.
 * @property {boolean} open
 * @property {string} why_closed
 * @property {number | null} deadline In epoch seconds.
 * @property {boolean} scheduled Whether each day opens and closes by itself.
 * @property {boolean} closes_with_injuries Today's orders close as the injury wheel is locked.
 * @property {Record<string, string>} terms To send back with any order.
 * @property {Departure | null} left
 * @property {string[]} victors
 * @property {string[]} living
 * @property {boolean} playing Whether they are in the arena.
 * @property {boolean} protected
 * @property {number | null} sponsors
 * @property {string} alliance
 * @property {string[]} allies
 * @property {Record<"choices" | "wounds" | "pack" | "shop" | "requests", Subject[]>} offers
 * @property {Asked[]} requests
 * @property {{day: number, entries: number, lines: Line[]} | null} wheel
 * @property {string[]} news
 * @property {{day: number, deeds: string, fate: string}[]} story
 * @property {{status: "none" | "waiting" | "declined" | "public", id: string}} portrait
 * @property {boolean} card Whether their season card is ready.
 * @property {OwnTable | null} table
 *
 * @typedef {object} Subject As in `orders/offers.py`, like the three below.
 * @property {string} key
 * @property {string} title
 * @property {Offer[]} offers
 * @property {string} question
 * @property {string} warning
 * @property {string[]} details
 * @property {string} to_do
 *
 * @typedef {object} Offer
 * @property {string} text
 * @property {string} label
 * @property {object[]} orders
 * @property {string} note
 * @property {string} letter
 * @property {boolean} chosen
 * @property {boolean} possible
 * @property {Terms | null} confirm
 * @property {Blank[]} blanks
 *
 * @typedef {{title: string, action: string, facts: [string, string][]}} Terms
 *
 * @typedef {object} Blank
 * @property {string} field
 * @property {string} label
 * @property {"tribute" | "count" | "words"} kind
 * @property {number} most
 * @property {boolean} required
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
 *   & {name: string, seat: number, at: number | null, due: number | null, missed: number}} OwnTable
 *   A bot moves at `due` for whoever is to act, and has made `missed` moves for this player.
 *
 * @typedef {object} Page What every section draws from, and acts through.
 * @property {OwnView} view
 * @property {string} link
 * @property {import("./orders.js").SentOrders} orders
 * @property {import("./confirmation.js").Confirmation} confirmation
 * @property {boolean} connected
 * @property {import("./screen.js").Screen} screen
 * @property {() => void} redraw
 */

export {};
