import { expose } from "comlink";
import { curve } from "./curve.js";
import { readTeam } from "./squad.js";

const jobs = { curve, readTeam };

export type Jobs = typeof jobs;

expose(jobs);
