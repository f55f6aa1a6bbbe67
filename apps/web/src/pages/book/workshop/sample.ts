import { solveBook } from "@oddsmith/gamebook-agent/solver";
import { readBook } from "@oddsmith/gamebook-agent/yaml";

declare const text: string; // the book's file

const goal = ["home"];
const book = readBook(text, { draft: true });
const { optimal, randomPlay } = solveBook(book, { goal, stateLimit: 250_000 });

console.log(optimal?.toFixed(3), randomPlay.chance?.toFixed(3));
