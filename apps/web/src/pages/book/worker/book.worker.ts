import { expose } from "comlink";
import { advise, analyze, consult, loadProblems } from "./analysis.js";
import { exportReader } from "./export.js";
import { act, look, playAgain, readSave } from "./play.js";

const jobs = {
  act,
  advise,
  analyze,
  consult,
  exportReader,
  loadProblems,
  look,
  playAgain,
  readSave,
};

export type Jobs = typeof jobs;

expose(jobs);
