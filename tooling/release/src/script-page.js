import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { blocksOf } from "./examples.js";
import { folderOf, LIBRARIES } from "./workspace.js";

/** Only the parts of RPG Maker that the recipe's plugin touches. */
const RPG_MAKER = `
  function Game_Party(members) { this.members = members; }
  Game_Party.prototype.aliveMembers = function () { return this.members.filter((m) => m.hp > 0); };
`;

/** A prediction from each package, and the share of the attacks that the plugin gives each actor. */
const GAME = `
  const { combatAi, roomSpawner, tacticsFamiliarity, tacticsDiagnosis, gamebookAgent } = Oddsmith;
  const fighter = (hit) => ({
    monster: { atk: 1, def: 0, hp: 2, hpMax: 2 },
    moves: { swing: { hit, damage: "1d2 + 1" } },
  });
  const fight = combatAi.fightOdds({
    kind: "group",
    players: [{ playerId: "hero", ...fighter(0.5) }],
    enemies: [{ id: "ogre", ...fighter(0.5) }],
  });
  const table = roomSpawner.loadTable({ count: 2, types: { rat: { weight: 3 }, bat: { weight: 1 } } });
  const club = tacticsFamiliarity.createExperience("club");
  const tactic = { formation: "4-4-2", strategy: { line: "high", block_height: "low" } };
  const jump = { dice: "2d6", table: [{ when: "roll >= 10", goto: "across" }, { goto: "down" }] };
  const book = gamebookAgent.loadBook({
    pages: { pit: { text: "A pit.", choices: [jump] }, across: { text: "Safe.", win: true }, down: { text: "Oh." } },
    start: "pit",
  });

  const actor = (id, tgr, hp) => ({ actorId: () => id, def: 20 - id, hp, mhp: 50, tgr });
  const party = new Game_Party([[2, 50], [0, 50], [1, 50], [1, 25], [1, 0]].map((each, id) => actor(id, ...each)));
  const picks = [0, 0, 0, 0, 0];
  Math.random = combatAi.createRng(1);
  for (let attack = 0; attack < 9000; attack++) picks[party.randomTarget().actorId()] += 1;

  console.log(JSON.stringify({
    won: fight.outcomes.won.toFixed(6),
    bats: roomSpawner.roomOdds(table).types.bat.mean,
    learns: tacticsFamiliarity.timeToLevel(club, tactic, 0.8).matches > 0,
    finds: tacticsDiagnosis.diagnose(tactic).conflicts.length > 0,
    optimal: gamebookAgent.solveBook(book).optimal.toFixed(6),
    ninths: picks.map((count) => Math.round(count / 1000)),
  }));
`;

/** What the page prints. The hero swings first, so wins two duels of three. */
export const PAGE_OUTPUT = JSON.stringify({
  won: "0.666667",
  bats: 0.5,
  learns: true,
  finds: true,
  optimal: "0.166667",
  ninths: [4, 0, 2, 3, 0],
});

/** The script tags of a page that uses all five script builds, and the RPG Maker recipe. */
export function pageScripts() {
  const { resolve } = createRequire(import.meta.url);
  const builds = LIBRARIES.map((name) =>
    readFileSync(resolve(`@oddsmith/${name}/dist/global.js`), "utf8"),
  );
  const blocks = blocksOf(join(folderOf("combat-ai"), "docs/rpg-maker.md"));
  const plugin = blocks.find(({ file }) => file === "OddsmithTargets.js");
  return [RPG_MAKER, ...builds, plugin.text, GAME];
}
