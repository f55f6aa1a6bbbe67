import { expose } from "comlink";
import { fight, tune } from "./fight.js";
import { sweep } from "./sweep.js";

const jobs = { fight, sweep, tune };

export type Jobs = typeof jobs;

expose(jobs);
