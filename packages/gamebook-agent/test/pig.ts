// A story on an engine of its own: roll a die into the pot, bust on a 1, and bank 10 or more.
const SHORT = { code: "requirement_not_met", message: "The pot is under 10." };

const pages = new Map([
  ["table", { text: "The die waits." }],
  ["bank", { text: "The clerk counts." }],
  ["rich", { text: "You are rich." }],
  ["bust", { text: "You are bust." }],
  ["attic", { text: "Nobody comes here." }],
]);

function goTo(page, sheet, log) {
  log.enter(page);
  return { page, sheet };
}

export const pig = {
  name: "pig",
  title: "Pig",
  pages,
  wins: ["rich"],
  start: (_, log) => goTo("table", 0, log),
  choices: ({ page, sheet: pot }) =>
    page === "table"
      ? [{ label: "Roll" }, { label: "Bank", ...(pot < 10 && { refusal: SHORT }) }]
      : [],
  step({ sheet: pot }, { label }, chance, log) {
    if (label === "Bank") {
      log.enter("bank");
      return goTo("rich", 0, log);
    }
    const face = chance.roll("d6");
    return face === 1 ? goTo("bust", 0, log) : { page: "table", sheet: Math.min(pot + face, 10) };
  },
  view: ({ page, sheet: pot }) => ({ text: pages.get(page).text, sheet: { counters: { pot } } }),
};
