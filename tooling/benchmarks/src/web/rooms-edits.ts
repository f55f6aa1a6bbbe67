import type { Page } from "playwright-core";
import { button, type Edit, times, typing, undoing } from "./edit.js";

const field = (label: string) => (page: Page) => page.getByLabel(label, { exact: true }).first();

const typed = (text: string): string[] => ["ControlOrMeta+a", ...text];

export const roomsEdits: readonly Edit[] = [
  { name: "force five phantoms", control: button("Try 5 phantoms"), keys: ["t", "t", "p"] },
  { name: "load an old save", control: button("Load an old save"), keys: ["Enter"] },
  { name: "switch to the crypt table", control: button("Crypt"), keys: ["Enter"] },
  { name: "raise the budget to 40", control: field("Maximum"), keys: typed("40") },
  { name: "make every budget 40", control: field("Minimum"), keys: typed("40") },
  { name: "size by count, for 40 enemies", control: field("Sized by"), keys: ["ArrowUp"] },
  {
    name: "move a weight, with 40 enemies",
    control: field("Weight"),
    keys: ["ArrowRight", "ArrowRight", "ArrowRight"],
  },
  {
    name: "walk, with 40 enemies",
    control: button("Go east"),
    keys: ["ArrowRight", "ArrowDown", "ArrowUp"],
  },
  { name: "switch to the mine table", control: button("Mine"), keys: ["Enter"] },
  { name: "lengthen the run", control: field("Rooms in the run"), keys: times(3, "ArrowRight") },
  { name: "typing in the table, through to its odds", ...typing },
  undoing,
];
