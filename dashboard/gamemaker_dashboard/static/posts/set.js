/**
 * A set of posts, as the library's `views/audience/posts` gives it.
 * This file exports nothing, so its types are global.
 *
 * @typedef {object} PostSet
 * @property {string} id
 * @property {string} file The zip's name, without its ending.
 * @property {string} caption For the whole set, as one carousel.
 * @property {string[]} untagged The mentions for which that caption had no room.
 * @property {Omit<View, "now" | "scene">} view
 * @property {Post[]} posts In posting order.
 *
 * @typedef {object} Post
 * @property {string} key Its own within the set.
 * @property {string} title
 * @property {string} file Without a number or an ending.
 * @property {PostPicture} picture
 * @property {string} footer The day, and which part of a long list this is.
 * @property {string} caption
 * @property {string} alt
 *
 * @typedef {"story" | "feed"} PostFormat
 *
 * @typedef {{key: string, text: string, note: string, right?: boolean | null, count?: number}}
 *   BallotOption Only an answer has the last two. Its note is who chose it, if they fit.
 * @typedef {{kind: "ballot", title: string, text: string, options: BallotOption[],
 *   reply?: {when: string, how: string}}} Ballot
 * @typedef {{kind: "spotlight", title: string, tribute: number, facts: string[],
 *   line: string, wreathed?: boolean}} Spotlight
 * @typedef {{kind: "farewell", tribute: number, facts: string[], line: string, lines: Line[],
 *   verdict: string}} Farewell
 * @typedef {{occasion: RecapRow["occasion"] | "other", tribute: number | null, label: string,
 *   words: string, lines: number}} Paragraph `lines` is its share of the page.
 * @typedef {{kind: "paragraphs", title: string, rows: Paragraph[]}} Paragraphs
 * @typedef {{kind: "gallery", title: string, wreathed?: boolean, line?: string,
 *   rows: {tribute: number, note: string}[]}} Gallery
 * @typedef {{kind: "ranking", title: string, headings: string[], top: number, line: string,
 *   rows: {tribute: number, figures: string[], value: number}[]}} Ranking
 * @typedef {{kind: "alliances", title: string, across: number, line: string,
 *   rows: {name: string, size: string, tributes: number[]}[]}} Alliances
 * @typedef {{kind: "prices", title: string, line: string,
 *   rows: {name: string, does: string, price: string}[]}} Prices
 * @typedef {{kind: "appeal", title: string, comment: string, lines: string[]}} Appeal
 * @typedef {{kind: "announcement", title: string, lines: string[], tribute: number | null}}
 *   Announcement
 * @typedef {{kind: "poster", line: string, ask: string, address: string}} Poster
 * @typedef {{kind: "districts", title: string, rows: {district: string, tributes: number[]}[]}}
 *   Districts
 * @typedef {TributeFigures & {kind: "seasonCard", facts: string[], wreathed: boolean}} SeasonCard
 * @typedef {{kind: "highlight", title: string, figure: string, words: string, tributes: number[]}}
 *   Headline
 *
 * @typedef {Alliances | Announcement | Appeal | Ballot | DecisionScene | Districts | Poster
 *   | Farewell | FavouriteScene | Headline | SeasonCard
 *   | Gallery | Paragraphs | Prices | Ranking | Spotlight} PostPicture
 */
