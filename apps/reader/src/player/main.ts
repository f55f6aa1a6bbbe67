// The script of an exported book. It runs in the reader's browser, and has no solver.
import {
  Agent,
  Character,
  type Decision,
  GameRepository,
  loadGame,
} from "@oddsmith/gamebook-agent";
import { unpackBook } from "../packing.js";
import { drawChoice, drawPassage, drawSheet } from "./draw.js";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const book = unpackBook(byId("book").textContent ?? "");
const books = new GameRepository(book);
const storageKey = `oddsmith/reader/${book.title ?? location.pathname}`;
const fileInput = byId("file") as HTMLInputElement;

let agent: Agent;
/** A stored game that this book cannot open. It is not written over until the reader says so. */
let unopened: string | undefined;

function agentFor(saved?: string | null): Agent {
  const save = typeof saved === "string" ? loadGame(JSON.parse(saved)) : undefined;
  return new Agent(new Character(), books, undefined, { save });
}

function say(message: string): void {
  byId("notice").textContent = message;
}

function messageOf(error: unknown): string {
  return error instanceof SyntaxError ? "It is not a saved game." : (error as Error).message;
}

function show(): void {
  const { cockpit } = agent;
  const choices = cockpit.choices.map((choice) => drawChoice(choice, () => act(choice.number)));
  byId("passage").replaceChildren(...drawPassage(cockpit));
  byId("choices").replaceChildren(...choices);
  byId("sheet").replaceChildren(...drawSheet(cockpit.sheet));
  byId("passage").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function keep(): void {
  if (unopened !== undefined) {
    say(
      'A stored game does not fit this book, so this one is not being kept. "Start again" replaces it.',
    );
    return;
  }
  try {
    localStorage.setItem(storageKey, JSON.stringify(agent.save));
  } catch {
    say('This browser will not keep the game. Use "Save to a file".');
  }
}

/** Puts another game in place of the one being played. */
function begin(next: Agent): void {
  agent = next;
  unopened = undefined;
  say("");
  keep();
  show();
}

async function act(decision: Decision): Promise<void> {
  try {
    await agent.act(decision);
    const { notice } = agent.cockpit;
    say(notice?.message ?? "");
    if (notice) return;
    keep();
    show();
  } catch (error) {
    say(`The book has a fault here. ${messageOf(error)}`);
  }
}

function storedGame(): string | null {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null;
  }
}

function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(agent.save)], { type: "application/json" }),
  );
  link.download = `${book.title ?? "gamebook"} save.json`;
  link.click();
}

async function openFile(): Promise<void> {
  const text = await fileInput.files?.[0]?.text();
  fileInput.value = "";
  try {
    if (text !== undefined) begin(agentFor(text));
  } catch (error) {
    say(`That file was not opened. ${messageOf(error)}`);
  }
}

function restart(): void {
  const isSpent = agent.cockpit.turns === 0 || agent.cockpit.outcome !== null;
  if ((isSpent && unopened === undefined) || confirm("Start again, and lose the stored game?")) {
    begin(agentFor());
  }
}

function onKey({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
  if (ctrlKey || metaKey || altKey || repeat) return;
  if (key.toLowerCase() === "u") void act({ command: "undo" });
  else if (/^[1-9]$/.test(key))
    byId("choices").querySelectorAll("button")[Number(key) - 1]?.click();
}

const stored = storedGame();
try {
  agent = agentFor(stored);
} catch {
  unopened = stored ?? undefined;
  agent = agentFor();
}
keep();
show();

byId("undo").addEventListener("click", () => act({ command: "undo" }));
byId("restart").addEventListener("click", restart);
byId("download").addEventListener("click", download);
byId("open").addEventListener("click", () => fileInput.click());
fileInput.addEventListener("change", openFile);
addEventListener("keydown", onKey);
