import { element, widget } from "./component.js";
import { box, challengeCard, holdings, token, tributeCard } from "./table-cards.js";
import { results, scoreboard, sums, track } from "./table-scores.js";

/**
 * @import {Challenge, Player, Tribute} from "./table-cards.js"
 * @import {Lying, Sum} from "./table-scores.js"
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
 * @typedef {import("./component.js").Component<Game | Deck>} Mount
 */

// If a move gets no answer it may be sent again. The server refuses it if it did arrive.
const PATIENCE_MS = 5000;
const MOST_IN_A_ROW = 6;

/** The card table. It draws what it is sent, and sends back the number of the move pressed. */
class Table {
  /** @type {Mount | null} */
  mount = null;
  drawn = "";
  asked = "";
  timer = 0;
  felt = box("felt");
  voice = element("p", { class: "voice", role: "status" });

  /** @param {HTMLElement} root */
  constructor(root) {
    root.replaceChildren(this.felt, this.voice);
    root.onkeydown = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };
  }

  /** @param {Mount} mount */
  update(mount) {
    this.mount = mount;
    const { data } = mount;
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
    const mats = players.filter((player) => player.chain.length).map(mat);
    const prompt = this.prompt(game);
    this.felt.dataset.revision = String(game.revision);
    this.felt.replaceChildren(
      element("h2", {}, game.standing),
      track(players),
      scoreboard(players, toAct === null ? game.winners : [toAct]),
      prompt,
      row,
      ...results("This turn so far", cards, players),
      ...results("Last turn", game.lastTurn, players),
      ...(mats.length ? [element("h2", {}, "Tributes and allies"), box("mats", ...mats)] : []),
    );
    const ask = prompt.querySelector(".ask");
    this.voice.textContent = ask?.textContent ?? "";
    // Tab then reaches the first move, and a second Enter plays nothing by accident.
    if (moved) prompt.focus({ preventScroll: true });
    const asked = `${game.standing} ${ask?.textContent}`;
    if (moved && asked !== this.asked) ask?.scrollIntoView({ block: "nearest" });
    this.asked = asked;
  }

  /** @param {Game} game */
  prompt(game) {
    const prompt = element("div", { class: "prompt", tabindex: "-1" });
    if (game.toAct === null) {
      const winners = game.winners.map((seat) => token(game.players[seat]));
      prompt.append(box("ask over", ...winners, element("p", {}, game.prompt)));
      return prompt;
    }
    const player = game.players[game.toAct];
    const name = element("b", {}, player.name);
    const words = game.covered ? ["Pass the device to ", name] : [name, `: ${game.prompt}`];
    /** @type {Move} */
    const lift = { number: null, label: "Show my tokens" };
    const moves = game.covered ? [lift] : game.moves.filter((move) => move.card === undefined);
    const plain = moves.filter((move) => !move.tribute && !move.special);
    const placing = moves.length < game.moves.length;
    const hand = game.hand.map((value) => token(player, value));
    prompt.append(
      box("ask", token(player), element("p", {}, ...words)),
      ...(placing ? [box("hand", "Press a number under a card", ...hand)] : []),
      box("rolling", ...sums(game.rolling, game.players)),
      box("answers", ...plain.map((move) => this.button(game, move, "answer", move.label))),
    );
    const choices = moves.flatMap((move) => {
      const { tribute, special } = move;
      const face = tribute ? tributeCard(tribute) : special && challengeCard(special);
      if (!face) return [];
      const note = move.note ? [box("hint", move.note)] : [];
      return box("choice", face, this.button(game, move, "caption", move.label), ...note);
    });
    prompt.append(box("choices", ...choices));
    if (!(placing || game.covered || game.rolling.length) && player.chain.length) {
      const giving = moves.some((move) => move.special);
      if (!giving)
        prompt.append(element("h2", {}, "You hold"), holdings({ ...player, specials: [] }));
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
    const allIn = tokens.some((each) => each.allIn) ? [element("small", {}, "All in")] : [];
    card.append(box("pile", ...discs, ...allIn));
    const label = `Card ${place + 1}: ${face.name}`;
    const spot = element("div", { class: "spot", role: "group", "aria-label": label }, card);
    const moves = game.moves.filter((move) => move.card === place);
    if (moves.length && game.toAct !== null) {
      const slots = moves.map((move) => this.button(game, move, "slot", move.token ?? ""));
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
   * @param {...(Node | string)} children
   */
  button(game, move, css, ...children) {
    const button = element("button", { class: css, "aria-label": move.label }, ...children);
    button.onclick = (event) => {
      // The second click of a double click could land on the next player's move.
      if (event.detail > 1 || this.felt.ariaBusy === "true") return;
      this.felt.ariaBusy = "true";
      button.classList.add("pressed");
      this.timer = setTimeout(() => this.release(), PATIENCE_MS);
      this.mount?.setTriggerValue("move", { revision: game.revision, number: move.number });
    };
    return button;
  }

  release() {
    clearTimeout(this.timer);
    this.felt.ariaBusy = "false";
    this.felt.querySelector(".pressed")?.classList.remove("pressed");
  }

  destroy() {
    clearTimeout(this.timer);
  }
}

/** @param {Player} player */
function mat(player) {
  const notes = element("small", {}, player.notes.join(" · "));
  const who = box("who", token(player), element("p", {}, element("b", {}, player.name), notes));
  return box("mat", who, holdings(player));
}

/** @param {Deck} deck */
function spread(deck) {
  const piles = deck.piles.flatMap(([title, cards]) => [
    element("h2", {}, title),
    box("spread", ...cards.map(challengeCard)),
  ]);
  const tributes = box("choices", ...deck.tributes.map(tributeCard));
  return [element("h2", {}, "Tributes"), tributes, ...piles];
}

export default widget(Table);
