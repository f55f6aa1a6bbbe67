import type { Edit } from "./edit.js";

export const homeEdits: readonly Edit[] = [
  {
    name: "play up to 10,000 ambushes",
    control: (page) => page.getByRole("button", { name: "A thousand more" }),
    keys: Array(10).fill("Enter"),
  },
  {
    name: "change a hero's armor",
    control: (page) => page.getByLabel("Armor").first(),
    keys: ["ArrowRight", "ArrowRight", "Home"],
  },
];
