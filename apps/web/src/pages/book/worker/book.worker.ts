import { expose } from "comlink";
import { advise, analyze, consult, loadProblems } from "./analysis.js";
import { act, look, readSave } from "./play.js";

const jobs = { act, advise, analyze, consult, loadProblems, look, readSave };

export type Jobs = typeof jobs;

expose(jobs);
