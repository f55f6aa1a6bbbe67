import { loadDocument } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import {
  Agent,
  type AgentOptions,
  Character,
  type Cockpit,
  type Decision,
  GameRepository,
  type GameSave,
  loadGame,
  type Playable,
  replayGame,
} from "@oddsmith/gamebook-agent";
import { isOddsmithError } from "@oddsmith/validation";
import type { Source } from "../shelf.js";
import { bookOf, checkLength } from "./read.js";

/** A game as the page draws it. The book itself stays in the worker, since it may be large. */
export interface Scene {
  readonly cockpit: Cockpit;
  readonly save: Save;
  readonly pages: readonly string[];
  readonly wins: readonly string[];
  /** Whether the book has changed, so that the turns of this game would now go another way. */
  readonly isOutdated: boolean;
}

type Save = GameSave<unknown>;

async function agentOf(source: Source, game: AgentOptions<unknown>): Promise<Agent<unknown>> {
  return new Agent(new Character(), new GameRepository(await bookOf(source)), undefined, game);
}

function isOutdated(save: Save, book: Playable): boolean {
  try {
    replayGame(save, book);
    return false;
  } catch (error) {
    return isOddsmithError(error) && error.code === "rules_changed";
  }
}

export async function look(source: Source, game: AgentOptions<unknown>): Promise<Scene> {
  const book = await bookOf(source);
  const { cockpit, save } = await agentOf(source, game);
  const pages = [...book.pages.keys()];
  return { cockpit, save, pages, wins: book.wins, isOutdated: isOutdated(save, book) };
}

/** Plays a game's choices again from its seed, as far as the book now offers them. */
export async function playAgain(source: Source, { seed, history }: Save): Promise<Save> {
  const agent = await agentOf(source, { seed });
  for (const event of history) {
    if (event.kind !== "choice_made") continue;
    const { choices } = agent.cockpit;
    const choice = choices.find(({ label, refusal }) => label === event.label && !refusal);
    if (!choice) break;
    await agent.act(choice.number);
  }
  return agent.save;
}

/** Plays a choice or an undo, and throws the reason if it cannot be done. */
export async function act(source: Source, save: Save, decision: Decision): Promise<Save> {
  const agent = await agentOf(source, { save });
  await agent.act(decision);
  const { notice } = agent.cockpit;
  if (notice) throw new Error(notice.message);
  return agent.save;
}

/** Reads a save's file, and throws unless it fits the book. */
export async function readSave(source: Source, text: string): Promise<Save> {
  checkLength(text);
  const save = loadDocument(parseJson(text), loadGame);
  return (await agentOf(source, { save })).save;
}
