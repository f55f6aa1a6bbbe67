import { Cockpit, createGame, playTurn } from "@oddsmith/gamebook-agent";
import * as solver from "@oddsmith/gamebook-agent/solver";
import { readBook } from "@oddsmith/gamebook-agent/yaml";

declare const story: string;
const book = readBook(story);

const { game } = createGame(book, { seed: 1 });
const { text, choices } = new Cockpit(game, book);
const { best } = solver.createAdvisor(book).advise(game);
const { events } = playTurn(game, book, best ?? 1);
console.log(text, choices, events);

const { problems } = solver.checkBook(book);
const { optimal, randomPlay } = solver.solveBook(book);
console.log(problems, optimal, randomPlay.endings);
