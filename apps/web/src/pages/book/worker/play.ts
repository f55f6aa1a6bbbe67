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
} from "@oddsmith/gamebook-agent";
import type { Source } from "../shelf.js";
import { bookOf, checkLength } from "./read.js";

/** A game as the page draws it. The book itself stays in the worker, since it may be large. */
export interface Scene {
  readonly cockpit: Cockpit;
  readonly save: GameSave;
  readonly endings: readonly string[];
  readonly wins: readonly string[];
}

async function agentOf(source: Source, game: AgentOptions): Promise<Agent> {
  return new Agent(new Character(), new GameRepository(await bookOf(source)), undefined, game);
}

export async function look(source: Source, game: AgentOptions): Promise<Scene> {
  const { endings, wins } = await bookOf(source);
  const { cockpit, save } = await agentOf(source, game);
  return { cockpit, save, endings, wins };
}

/** Plays a choice or an undo, and throws the reason if it cannot be done. */
export async function act(source: Source, save: GameSave, decision: Decision): Promise<GameSave> {
  const agent = await agentOf(source, { save });
  await agent.act(decision);
  const { notice } = agent.cockpit;
  if (notice) throw new Error(notice.message);
  return agent.save;
}

/** Reads a save's file, and throws unless it fits the book. */
export async function readSave(source: Source, text: string): Promise<GameSave> {
  checkLength(text);
  const save = loadDocument(parseJson(text), loadGame);
  return (await agentOf(source, { save })).save;
}
