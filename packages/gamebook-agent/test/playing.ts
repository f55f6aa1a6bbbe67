import { sampling } from "@oddsmith/chance";
import { Agent, Character, createGame, GameRepository, loadBook, playTurn } from "../src/index.js";
import { engineOf } from "../src/loading/engine-of.js";

/** A book whose first page has these choices. Pages `a` to `e` are endings for them to lead to. */
export function bookWith(choices, header = {}) {
  const endings = Object.fromEntries([..."abcde"].map((id) => [id, { text: id }]));
  const pages = { start: { text: "Start.", choices }, ...endings, ...header.pages };
  return loadBook({ ...header, pages });
}

/** The game after these choices, with the events of the last one. */
export function playThrough(book, choices, options = {}) {
  let step = createGame(book, { seed: 1, ...options });
  for (const choice of choices) step = playTurn(step.game, book, choice);
  return step;
}

/** The sheet after one choice that has these effects. */
export function sheetAfter(effects, header = {}) {
  return playThrough(bookWith([{ effects }], header), [1]).game.sheet;
}

/** Takes a choice with these die faces, from 0 to 9. It fails if one is missing or left over. */
export function playFaces(book, faces, { position = createGame(book).game, choice = 1 } = {}) {
  const left = [...faces];
  const chance = sampling(() => {
    if (left.length === 0) throw new Error("The rules rolled more dice than were scripted.");
    return (left.shift() + 0.5) / 10;
  });
  const engine = engineOf(book);
  const offer = engine.choices(position)[choice - 1];
  if (offer.refusal) throw new Error(offer.refusal.message);
  const events = [];
  const log = { events, enter: (page) => events.push({ kind: "page_entered", page }) };
  const { page, sheet } = engine.step(position, offer, chance, log);
  if (left.length > 0) throw new Error("The rules left a scripted die unused.");
  return { page, sheet, events, roll: events.find(({ kind }) => kind === "roll") };
}

/** The faces of the tens die and the units die that read as this total. */
export function facesOf(total) {
  return [Math.floor(total / 10) % 10, total % 10];
}

/** A player that gives these decisions, and then quits. */
export function scripted(decisions) {
  const left = [...decisions];
  return { getDecision: () => left.shift() ?? { command: "quit" } };
}

export function agentFor(book, player, options = {}) {
  return new Agent(new Character(), new GameRepository(book), player, { seed: 1, ...options });
}

/** The save after these decisions, as it would be read back from a file. */
export async function saveAfter(book, decisions, options = {}) {
  const agent = agentFor(book, scripted(decisions), options);
  await agent.run();
  return JSON.parse(JSON.stringify(agent.save));
}

export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

/** Freezes a value all the way down, so that any mutation throws. */
export function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
