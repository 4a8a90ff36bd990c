/**
 * The public view: all that the stage is ever told. Times are the server's, in epoch seconds.
 * This file exports nothing, so its types are global.
 *
 * @typedef {object} View
 * @property {number} now When the server sent this view.
 * @property {Season | null} season The season as of the last revealed draw.
 * @property {Scene} scene
 * @property {{muted: boolean, check_at: number}} [sound] At `check_at`, play every sound once.
 * @property {Look | null} [look] None for the usual one.
 * @property {string} [sign_ups] The name of the season that takes sign-ups.
 *
 * @typedef {object} Look
 * @property {"rings" | "pines" | "honeycomb" | "stars" | "rays"} pattern
 * @property {boolean} serif
 * @property {boolean} light
 * @property {{gain: number, share: number} | null} wash How a light theme draws the background.
 * @property {Record<string, string>} colours Final and readable, from `views/audience/look.py`.
 * @property {string | null} logo
 * @property {string | null} background
 *
 * @typedef {object} Season
 * @property {string} name
 * @property {number} day 0 before Day 1.
 * @property {number} living
 * @property {number[]} victors Their ids. None until the Games are over.
 * @property {Tribute[]} tributes In roster order, the fallen included.
 * @property {string[]} record Decisions, overrules, abandoned receipts and restores, in sentences.
 * @property {Receipt[]} receipts Newest first.
 *
 * @typedef {object} Receipt
 * @property {string} title Such as "Day 3, death wheel".
 * @property {string} code The receipt's SHA-256, in hex.
 * @property {string} word "" until the host has typed it.
 * @property {"open" | "complete" | "abandoned"} status Unless it is open, it has a proof.
 *
 * @typedef {object} Tribute
 * @property {number} id
 * @property {string} name
 * @property {string} district A label such as "12" or "Capitol", or "".
 * @property {Departure | null} left
 * @property {number} sponsors Unspent. 0 while they would give the training scores away.
 * @property {string | null} portrait The path of a square image on this server.
 *
 * @typedef {object} Departure
 * @property {number} day
 * @property {"wheel" | "injuries" | "withdrew" | "decree"} cause
 * @property {number} place
 * @property {string} [story] The line that tells of a death, or "".
 *
 * @typedef {object} Slice
 * @property {number} tribute An id.
 * @property {number} entries
 *
 * @typedef {object} Cue What every draw's scene has. Its result is hidden until `reveal_at`.
 * @property {string} id Differs between any two showings of a draw.
 * @property {string} title The slot, such as "Day 3, death 2".
 * @property {string} source How it was drawn, in words, such as "Typed in by the host".
 * @property {number} starts_at
 * @property {number} reveal_at Equal to `starts_at` for a draw that is not animated.
 * @property {string} label "" for a live draw. Otherwise, such as "Replay", it must be unmissable.
 * @property {string} verdict The result in a sentence.
 * @property {string} [story] Its line. A live draw has none until it is revealed.
 *
 * @typedef {Cue & {kind: "dice", wheel: "injury" | "death", dice: number[], spins: number,
 *   table?: number[]}} DiceScene The table has the spins for each total, if a house rule sets them.
 *
 * @typedef {{tribute: number, name: string, told_at: number | null, portrait?: string | null}}
 *   ReapingSeat A live one has no name until just before its turn. A volunteer has no time.
 * @typedef {{district: string, called_at: number | null, seats: ReapingSeat[]}} ReapingDistrict
 * @typedef {Cue & {kind: "reaping", districts: ReapingDistrict[]}} ReapingScene
 *
 * @typedef {{label: string, members: number[]}} Side
 * @typedef {Cue & {kind: "coin", sides: Side[], coin: "heads" | "tails"}} CoinScene
 *   Heads is the first side.
 *
 * @typedef {object} Spin
 * @property {"spin"} kind
 * @property {"injury" | "death"} wheel
 * @property {Slice[]} slices The wheel as it was spun, clockwise.
 * @property {number} landed A tribute's id.
 * @property {number} offset Where in that slice the pointer stops, from 0 up to 1.
 * @property {number} stops_at When the wheel stops. A severity die rolls from then to `reveal_at`.
 * @property {{die: number, label: string} | null} severity None if it is fatal, or a practice.
 * @property {boolean} fatal True on the death wheel, and for a third injury.
 * @property {Finalist[]} [finalists] If it must end the Games. They are introduced first.
 * @property {number} [spins_at] When their introduction is over.
 * @typedef {Cue & Spin} SpinScene
 *
 * @typedef {{label: string, value: string, note: string}} Figure
 * @typedef {{tribute: number, figures: Figure[],
 *   days: {day: number, risk: number, mark: "" | "closest" | "fell"}[]}} TributeFigures
 * @typedef {TributeFigures & {entries: number, chance: number, note: string}} Finalist `chance` is of winning.
 * @typedef {{kind: "finale", finalists: Finalist[], starts_at: number}} FinaleScene
 *
 * @typedef {{kind: "wheel", wheel: "injury" | "death", title: string, slices: Slice[]}} WheelScene
 *   A wheel at rest, before its dice or its next spin.
 * @typedef {{kind: "title"}} TitleScene The season's name, its day and its roster.
 * @typedef {{kind: "victor", tribute: number, tributes?: number[], starts_at: number,
 *   story?: string}} VictorScene Joint victors are all in `tributes`.
 *
 * @typedef {object} QuestionScene
 * @property {"question"} kind
 * @property {string} text
 * @property {{key: string, text: string, right: boolean | null, chosen_by: number[] | null}[]} options
 *   `right` and `chosen_by` are null until the lock. With no wrong answer, `right` stays null.
 * @property {number[] | null} silent Who gave no answer, from the lock.
 *
 * @typedef {object} OddsRow
 * @property {number} tribute
 * @property {number} entries
 * @property {number} share Of the next spin, from 0 to 1.
 * @property {number} chance Of being drawn on this wheel today, from 0 to 1.
 * @typedef {{kind: "odds", title: string, rows: OddsRow[]}} OddsScene The living, most entries first.
 *
 * @typedef {{entries: number, reason: string, colour: string}} Line
 * @typedef {OddsRow & {kind: "tribute", title: string, lines: Line[]}} TributeScene
 *
 * @typedef {{kind: "fallen", title: string, tributes: number[], starts_at: number}} FallenScene
 *   The anthem plays from `starts_at`.
 * @typedef {{kind: "notice", title: string, lines: string[], code: string,
 *   cannon_at?: number | null}} NoticeScene A public statement: a receipt with its 64-character
 *   `code`, an overrule, a withdrawal, or several decisions at once.
 *
 * @typedef {object} DecisionScene A decision of the host's, or the use of a safety item.
 * @property {"decision"} kind
 * @property {string} title
 * @property {string} source Says that this is not a draw.
 * @property {"kill" | "wound" | "heal" | "feed" | "protect" | "revive" | "fine" | "quiet_day"
 *   | "crown"} act
 * @property {number[]} tributes Whom it touches. None for a quiet day.
 * @property {string} ruling What it does, in a sentence.
 * @property {string} reason The host's own words, or "" for an item.
 * @property {number} starts_at
 * @property {number | null} cannon_at
 * @property {string} [story]
 *
 * @typedef {{occasion: "fight" | "wound" | "death" | "victory", tribute: number, words: string}}
 *   RecapRow
 * @typedef {{kind: "recap", title: string, rows: RecapRow[], standing: string, starts_at: number}}
 *   RecapScene
 *
 * @typedef {{kind: "approval", title: string, rows: {tribute: number, approval: number}[]}}
 *   ApprovalScene Highest first. Approval may be negative.
 * @typedef {{kind: "parachute", tribute: number, starts_at: number, story?: string}} ParachuteScene
 * @typedef {{kind: "favourite", tributes: number[], approval: number, starts_at: number,
 *   title?: string, line?: string}} FavouriteScene A tie gives several tributes. The winner of
 *   a parade or an interview has its title and line.
 *
 * @typedef {{tribute: number, score: number}} ScoreRow
 * @typedef {{kind: "scores", title: string, rows: ScoreRow[], starts_at: number}} ScoresScene
 *   Training scores, lowest first.
 *
 * @typedef {{name: string, colour: string, tribute: string, approval: number}} Player
 *   `tribute` names their Tribute card, and is "" until they have one.
 * @typedef {{seat: number, value: number | null}} Token The value is null while it is face down.
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {string} label Its kind, such as "Special Event".
 * @property {string} colour
 * @property {number} approval
 * @property {"printed" | "house"} origin Whether its values are the published game's, or made up.
 * @property {string[]} attributes
 * @property {Token[]} tokens
 * @property {{winner: number | null} | null} result Null until it is resolved.
 *
 * @typedef {object} TableScene A Training Days table. A seat is a place in `players`.
 * @property {"table"} kind
 * @property {string} title
 * @property {number} day
 * @property {number} days
 * @property {number} turn
 * @property {Player[]} players
 * @property {number | null} to_act
 * @property {Card[]} cards None before a deal, or at the end.
 * @property {Card[]} last_turn
 * @property {number[]} winners None until the end.
 *
 * @typedef {(DiceScene | CoinScene | SpinScene | WheelScene | TitleScene | VictorScene
 *   | FinaleScene | QuestionScene | OddsScene | TributeScene | FallenScene | NoticeScene | ApprovalScene
 *   | ParachuteScene | FavouriteScene | ScoresScene | TableScene | DecisionScene
 *   | ReapingScene | RecapScene) & {former?: Record<number, string>}} Scene
 */
