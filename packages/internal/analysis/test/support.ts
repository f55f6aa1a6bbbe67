import { expect } from "vitest";
import { Analysis, settingsOf } from "../src/index.js";

export const settings = (options = {}) =>
  settingsOf(options, { stateLimit: 10_000, samples: 2000, stepLimit: 300 });

export const near = (value) => expect.closeTo(value, 9);

export const predicted = (model, question = {}, options = {}) =>
  new Analysis(model, question, settings(options)).prediction();
