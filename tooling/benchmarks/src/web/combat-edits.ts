import { analysis, button, type Edit, times, typing, undoing } from "./edit.js";

// The party is filled first, so that every later edit is at the largest setup.
export const combatEdits: readonly Edit[] = [
  {
    name: "adding heroes",
    control: (page) => page.getByRole("button", { name: "Add a hero" }),
    keys: times(4, "Enter"),
  },
  {
    name: "a hero's DEF",
    control: (page) => page.getByRole("spinbutton", { name: "DEF" }).first(),
    keys: times(5, "ArrowUp"),
  },
  {
    name: "a hero's name",
    control: (page) => page.getByRole("textbox", { name: "Name" }).first(),
    keys: [..."ard"],
  },
  {
    name: "the most noise",
    control: (page) => page.getByRole("slider", { name: "Noise" }),
    keys: ["End", ...times(4, "ArrowLeft")],
  },
  {
    name: "the longest sweep",
    control: (page) => page.getByRole("slider", { name: "Attacks" }),
    keys: ["End"],
  },
  {
    name: "a boss battle",
    control: button("Boss"),
    keys: ["Enter"],
  },
  {
    name: "whole rounds",
    control: (page) => page.getByRole("button", { name: "Play the round for me" }),
    keys: times(3, "Enter"),
  },
  { name: "typing in the battle, through to its odds", ...typing },
  {
    name: "the chance to win",
    control: (page) => page.getByRole("slider", { name: "Chance to win" }),
    keys: times(3, "ArrowLeft"),
    finish: analysis,
  },
  undoing,
];
