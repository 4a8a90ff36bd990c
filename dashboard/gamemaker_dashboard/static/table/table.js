import { tag } from "../viewer/tag.js";
import { box, challengeCard, holdings, token, tributeCard } from "./cards.js";
import { results, scoreboard, sums, track } from "./scores.js";

/**
 * @import {Challenge, Player, Tribute} from "./cards.js"
 * @import {Lying, Sum} from "./scores.js"
 * @typedef {object} Move
 * @property {number | null} number With none, it lifts the cover.
 * @property {string} label
 * @property {number} [card]
 * @property {string} [token]
 * @property {string} [note]
 * @property {Tribute} [tribute]
 * @property {Challenge} [special]
 *
 * @typedef {object} Game
 * @property {number} revision
 * @property {number} [seat] Whose own screen this is. Without it, the screen is shared.
 * @property {string} standing
 * @property {number | null} toAct
 * @property {string} prompt
 * @property {boolean} covered
 * @property {number[]} winners
 * @property {number[]} hand
 * @property {Player[]} players
 * @property {Lying[]} cards
 * @property {Lying[]} lastTurn
 * @property {Sum[]} rolling
 * @property {Move[]} moves
 *
 * @typedef {{tributes: Tribute[], piles: [string, Challenge[]][]}} Deck
 * @typedef {{revision: number, number: number | null}} Press
 */

const MOST_IN_A_ROW = 6;

/** The card table. It draws what it is given, and then takes one move until it is released. */
export class Table {
  drawn = "";
  asked = "";
  felt = box("felt");
  voice = tag("p.voice", { role: "status" });

  /**
   * @param {HTMLElement} root
   * @param {(press: Press) => void} onMove
   */
  constructor(root, onMove) {
    this.onMove = onMove;
    root.replaceChildren(this.felt, this.voice);
    root.onkeydown = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };
  }

  /** @param {Game | Deck} data */
  show(data) {
    const drawing = JSON.stringify(data);
    if (drawing === this.drawn) return;
    this.drawn = drawing;
    const moved = this.felt.ariaBusy === "true" || this.felt.matches(":focus-within");
    this.release();
    if ("piles" in data) this.felt.replaceChildren(...spread(data));
    else this.draw(data, moved);
  }

  /**
   * @param {Game} game
   * @param {boolean} moved
   */
  draw(game, moved) {
    const { players, cards, toAct } = game;
    const columns = cards.length > MOST_IN_A_ROW ? Math.ceil(cards.length / 2) : cards.length;
    const row = box("cards", ...cards.map((card, place) => this.lying(game, card, place)));
    row.style.setProperty("--columns", String(columns));
    const me = players.find((player, seat) => seat === game.seat && player.chain.length);
    const mats = players.filter((player) => player !== me && player.chain.length).map(mat);
    const prompt = this.prompt(game);
    this.felt.dataset.revision = String(game.revision);
    this.felt.replaceChildren(
      tag("h2", {}, game.standing),
      track(players),
      scoreboard(players, toAct === null ? game.winners : [toAct]),
      prompt,
      row,
      ...(me ? [tag("h2", {}, "Your cards"), box("mats", mat(me))] : []),
      ...results("This turn so far", cards, players),
      ...results("Last turn", game.lastTurn, players),
      ...(mats.length ? [tag("h2", {}, "Tributes and allies"), box("mats", ...mats)] : []),
    );
    const ask = prompt.querySelector(".ask");
    this.voice.textContent = ask?.textContent ?? "";
    // Tab then reaches the first move, and a second Enter plays nothing by accident.
    if (moved) prompt.focus({ preventScroll: true });
    const asked = `${game.standing} ${ask?.textContent}`;
    if (moved && !isWatching(game) && asked !== this.asked) {
      ask?.scrollIntoView({ block: "nearest" });
    }
    this.asked = asked;
  }

  /** @param {Game} game */
  prompt(game) {
    const prompt = tag("div.prompt", { tabindex: "-1" });
    if (game.toAct === null) {
      const winners = game.winners.map((seat) => token(game.players[seat]));
      prompt.append(box("ask over", ...winners, tag("p", {}, game.prompt)));
      return prompt;
    }
    const player = game.players[game.toAct];
    /** @type {Move} */
    const lift = { number: null, label: "Show my tokens" };
    const moves = game.covered ? [lift] : game.moves.filter((move) => move.card === undefined);
    const plain = moves.filter((move) => !move.tribute && !move.special);
    const placing = moves.length < game.moves.length;
    // On a player's own screen, the page keeps their tokens in sight.
    const shared = game.seat === undefined;
    const hand = shared ? game.hand.map((value) => token(player, value)) : [];
    prompt.classList.toggle("placing", placing);
    prompt.classList.toggle("watching", isWatching(game));
    prompt.append(
      box("ask", token(player), tag("p", {}, ...question(game, player))),
      ...(placing ? [box("hand", "Press a number under a card", ...hand)] : []),
      box("rolling", ...sums(game.rolling, game.players)),
      box("answers", ...plain.map((move) => this.button(game, move, "answer"))),
    );
    const choices = moves.flatMap((move) => {
      const { tribute, special } = move;
      const face = tribute ? tributeCard(tribute) : special && challengeCard(special);
      if (!face) return [];
      const note = move.note && box("hint", move.note);
      return box("choice", face, this.button(game, move, "caption"), note);
    });
    prompt.append(box("choices", ...choices));
    const giving = moves.some((move) => move.special);
    const beside = placing || giving || game.covered || game.rolling.length || !shared;
    if (!beside && player.chain.length) {
      prompt.append(tag("h2", {}, "You hold"), holdings({ ...player, specials: [] }));
    }
    return prompt;
  }

  /**
   * @param {Game} game
   * @param {Lying} lying
   * @param {number} place
   */
  lying(game, { face, tokens, hint, result }, place) {
    const card = challengeCard(face);
    const discs = tokens.map(({ seat, value }) => token(game.players[seat], value));
    const allIn = tokens.some((each) => each.allIn) && tag("small", {}, "All in");
    card.append(box("pile", ...discs, allIn));
    const label = `Card ${place + 1}: ${face.name}`;
    const spot = tag("div.spot", { role: "group", "aria-label": label }, card);
    const moves = game.moves.filter((move) => move.card === place);
    if (moves.length && game.toAct !== null) {
      const slots = moves.map((move) => this.button(game, move, "slot"));
      spot.style.setProperty("--seat", game.players[game.toAct].colour);
      spot.append(box("under", box("slots", ...slots), box("hint", hint)));
    } else if (result) {
      const winner = result.winner === null ? null : game.players[result.winner];
      spot.append(box("under hint", winner ? `Won by ${winner.name}` : "Nobody bid"));
    } else if (game.rolling.length && place === game.cards.findIndex((each) => !each.result)) {
      spot.append(box("under hint now", "Being decided"));
    }
    return spot;
  }

  /**
   * @param {Game} game
   * @param {Move} move
   * @param {string} css
   */
  button(game, move, css) {
    const button = tag(`button.${css}`, { "aria-label": move.label }, move.token ?? move.label);
    button.onclick = (event) => {
      // The second click of a double click could land on the next player's move.
      if (event.detail > 1 || this.felt.ariaBusy === "true") return;
      this.felt.ariaBusy = "true";
      button.classList.add("pressed");
      this.onMove({ revision: game.revision, number: move.number });
    };
    return button;
  }

  release() {
    this.felt.ariaBusy = "false";
    this.felt.querySelector(".pressed")?.classList.remove("pressed");
  }
}

/** @param {Game} game */
const isWatching = (game) => game.seat !== undefined && !game.moves.length;

/**
 * @param {Game} game
 * @param {Player} toAct
 */
function question(game, toAct) {
  const name = tag("b", { dir: "auto" }, toAct.name);
  if (game.covered) return ["Pass the device to ", name];
  if (isWatching(game)) return ["Waiting for ", name];
  return [game.seat === undefined ? name : tag("b", {}, "Your turn"), `: ${game.prompt}`];
}

/** @param {Player} player */
function mat(player) {
  const notes = tag("small", {}, player.notes.join(" · "));
  const who = box(
    "who",
    token(player),
    tag("p", {}, tag("b", { dir: "auto" }, player.name), notes),
  );
  return box("mat", who, holdings(player));
}

/** @param {Deck} deck */
function spread(deck) {
  const piles = deck.piles.flatMap(([title, cards]) => [
    tag("h2", {}, title),
    box("spread", ...cards.map(challengeCard)),
  ]);
  const tributes = box("choices", ...deck.tributes.map(tributeCard));
  return [tag("h2", {}, "Tributes"), tributes, ...piles];
}
