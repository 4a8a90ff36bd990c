/** @import {Seat} from "../pieces.js" */
import { drawBoard, drawCard } from "../board.js";
import { circleIn, columns, inset, packed, rows, scaled, tiles } from "../layout.js";
import { drawLaurel } from "../medallion.js";
import { clamp } from "../motion.js";
import { faint, slab, star } from "../paint.js";
import { BORDER, FINISH, GOLD, LIGHT, MUTED, SURFACE, TEXT } from "../palette.js";
import { drawChallenge, drawDeck, drawToken, ORIGINS, seated, UNCLAIMED } from "../pieces.js";
import { TITLE, write } from "../text.js";
import { approvalInWords, listed, numeral } from "../words.js";

/** @param {TableScene} scene */
const progress = ({ day, days, turn, winners }) =>
  winners.length ? "Final standings" : `Day ${day} of ${days} · Turn ${turn}`;

/** @param {TableScene} scene */
const waitingFor = ({ players }) =>
  players.every(({ tribute }) => tribute) ? "Waiting for the deal" : "Picking Tributes";

/** Who won, and the rest of that sentence. @param {TableScene} scene */
function victory({ winners, players }) {
  if (winners.length === 0) return [];
  const names = listed(winners.map((seat) => players[seat].name));
  const verb = winners.length > 1 ? "share the win" : "wins";
  return [names, `${verb} with ${approvalInWords(players[winners[0]])}`];
}

/** @param {Card} card @param {TableScene} scene */
function outcome({ result }, { players }) {
  return result?.winner == null ? UNCLAIMED : `Won by ${players[result.winner].name}`;
}

/** @param {Card} card @param {TableScene} scene */
function cardInWords(card, scene) {
  const facts = [card.label, ORIGINS[card.origin], ...card.attributes, approvalInWords(card)].join(
    ", ",
  );
  const tokens = card.tokens.map(
    ({ seat, value }) => `${scene.players[seat].name} ${value ?? "face down"}`,
  );
  const state = card.result ? outcome(card, scene) : `Tokens: ${tokens.join(", ") || "none"}`;
  return `${card.name}: ${facts}. ${state}`;
}

/** @type {Painter<TableScene>} */
export const table = {
  centred: true,

  describe(_, scene) {
    const { players, to_act, cards, last_turn } = scene;
    const sentences = [
      scene.title,
      progress(scene),
      victory(scene).join(" ") || (cards.length ? "" : waitingFor(scene)),
      to_act === null ? "" : `${players[to_act].name} to play`,
      ...cards.map((card) => cardInWords(card, scene)),
      ...players.map((player) => `${player.name}: ${approvalInWords(player)}`),
      ...last_turn.map((card) => `Last turn, ${card.name}: ${outcome(card, scene)}`),
    ];
    return sentences.filter(Boolean).join(". ");
  },

  announce: (_, scene) =>
    scene.winners.length ? `${scene.title}. ${victory(scene).join(" ")}.` : "",

  draw(frame, scene) {
    const { pen, portrait } = frame;
    const seats = seated(scene.players);
    const body = drawBoard(frame, scene.title, `Training Days · ${progress(scene)}`);
    const { felt, past, players } = arrange(frame, body, scene);
    const cloth = inset(felt, portrait ? 5 : 10);
    drawCard(pen, felt, faint(GOLD, 0.45), FINISH.felt);
    if (scene.winners.length) drawWinners(frame, cloth, scene, seats);
    else if (scene.cards.length) drawCards(frame, cloth, scene.cards, seats);
    else {
      const [deck, words] = rows(cloth, [82, 18]);
      drawDeck(pen, deck);
      write(pen, waitingFor(scene), words, { size: portrait ? 20 : 28, face: TITLE });
    }
    if (scene.last_turn.length) drawLastTurn(frame, past, scene.last_turn, seats);
    drawPlayers(frame, players, scene, seats);
  },
};

/** @param {number} count */
const across = (count) => (count > 4 ? 3 : 2);

/** @param {Frame} frame @param {Box} body @param {TableScene} scene */
function arrange({ portrait }, body, { players: { length }, last_turn }) {
  const down = Math.ceil(length / across(length));
  const strip = last_turn.length ? (portrait ? 16 + 15 * down : 20 + 20 * down) : 0;
  if (portrait) {
    const seating = down * (length > 6 ? 30 : 36);
    const rest = body.height - seating - strip - 5;
    const [felt, , players, past] = rows(body, [rest, 5, seating, strip]);
    return { felt, past, players };
  }
  const [left, , players] = columns(body, [72, 1.5, 26.5]);
  const [felt, past] = rows(left, [left.height - strip, strip]);
  return { felt, past, players };
}

/** @param {Frame} frame @param {Box} box @param {Card[]} cards @param {Seat[]} seats */
function drawCards({ pen, portrait }, box, cards, seats) {
  const { length } = cards;
  const down = portrait ? Math.ceil(length / across(length)) : Math.ceil(length / 5);
  const gap = portrait ? 4 : 8;
  const width = (box.width + gap) / Math.ceil(length / down);
  const room = inset(box, -gap / 2);
  const size = { width: Math.min(width, 220), height: Math.min(room.height / down, width * 1.5) };
  tiles(room, length, Math.ceil(length / down), size).forEach((cell, index) => {
    drawChallenge(pen, inset(cell, gap / 2), cards[index], seats);
  });
}

/** @param {Frame} frame @param {Box} box @param {TableScene} scene @param {Seat[]} seats */
function drawWinners({ pen, portrait }, box, scene, seats) {
  const { winners } = scene;
  const [who, how] = victory(scene);
  const [faces, names, note] = rows(inset(box, 8, 0), [62, 26, 12]);
  packed(faces, winners.length, 240).forEach((circle, index) => {
    drawLaurel(pen, scaled(circle, 0.94));
    drawToken(pen, scaled(circle, 0.56), seats[winners[index]]);
  });
  write(pen, who, names, { size: portrait ? 34 : 52 });
  write(pen, how, note, { size: portrait ? 16 : 24, colour: GOLD });
}

/** @param {Frame} frame @param {Box} box @param {Card[]} cards @param {Seat[]} seats */
function drawLastTurn({ pen, portrait }, box, cards, seats) {
  const [heading, list] = rows(box, portrait ? [16, box.height - 16] : [20, box.height - 20]);
  const size = portrait ? 10 : 13;
  const count = across(seats.length);
  const cell = { width: list.width / count, height: list.height / Math.ceil(seats.length / count) };
  write(pen, "Last turn’s winners", heading, { size, colour: MUTED });
  tiles(list, cards.length, count, cell).forEach((place, index) => {
    const { name, colour, result } = cards[index];
    const seat = result?.winner == null ? null : seats[result.winner];
    const row = inset(place, portrait ? 3 : 6, 1);
    const [edge, , words, face] = columns(row, [3, 4, row.width - row.height - 7, row.height]);
    slab(pen, row, faint(TEXT, 0.06), 3);
    slab(pen, edge, colour, 1);
    const named = seat && row.width > 170;
    const [card, winner] = columns(words, named ? [55, 45] : [1, 0]);
    const style = { size, least: size - 2, lines: 1 };
    write(pen, name, card, { ...style, colour: seat ? TEXT : MUTED, align: "left" });
    if (named) {
      write(pen, seat.name, inset(winner, 4, 0), {
        ...style,
        colour: LIGHT ? TEXT : seat.colour,
        align: "right",
      });
    }
    if (seat) drawToken(pen, circleIn(face), seat);
    else write(pen, "–", face, { size, colour: MUTED });
  });
}

/** In seat order, or by approval at the end. @param {Frame} frame @param {Box} box @param {TableScene} scene @param {Seat[]} seats */
function drawPlayers(frame, box, { to_act, winners }, seats) {
  const order = [...seats.keys()];
  if (winners.length) order.sort((one, other) => seats[other].approval - seats[one].approval);
  const count = frame.portrait ? across(seats.length) : 1;
  const room = inset(box, -1.5);
  const height = Math.min(76, room.height / Math.ceil(seats.length / count));
  tiles(room, seats.length, count, { width: room.width / count, height }).forEach((cell, place) => {
    const seat = order[place];
    const honour = winners.includes(seat) ? "Winner" : seat === to_act ? "To play" : "";
    drawPlayer(frame, inset(cell, 1.5), seats[seat], honour);
  });
}

/** @param {Frame} frame @param {Box} box @param {Seat} seat @param {string} honour */
function drawPlayer({ pen }, box, seat, honour) {
  const side = Math.min(box.height, box.width * 0.21);
  const [face, words, figure] = columns(box, [side + 3, box.width - 2 * side - 3, side]);
  const [, name, note] = rows(words, [6, 54, 34, 6]);
  const [, points, mark] = rows(figure, [8, 58, 24, 10]);
  const size = clamp(side * 0.44, 12, 21);
  drawCard(pen, box, honour ? GOLD : BORDER, honour ? FINISH.honour : SURFACE);
  drawToken(pen, circleIn(face, Math.min(0.76, (0.8 * side) / face.width)), seat);
  write(pen, seat.name, name, { size, least: 8, align: "left", lines: 2 });
  write(pen, honour || (seat.tribute && `as ${seat.tribute}`), note, {
    size: size * 0.74,
    least: 7,
    colour: honour ? GOLD : MUTED,
    align: "left",
    lines: 1,
  });
  write(pen, numeral(seat.approval), points, { size: size * 1.4, colour: GOLD, lines: 1 });
  star(pen, circleIn(mark, 0.9), faint(GOLD, 0.7));
}
