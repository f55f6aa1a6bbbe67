import type { Command } from "commander";
import { jsonOption } from "../options.js";

const EXAMPLE = `
Example of a file:
  - name: The ogre is beatable, but not a gift
    run: combat fight ogre.yaml
    expect:
      outcomes.won: { min: 0.6, max: 0.8 }`;

/** Adds `oddsmith test`. It loads its code only when it runs. */
export function addTestCommand(program: Command): void {
  program
    .command("test")
    .description("hold predictions to ranges, so that CI keeps a game's balance")
    .argument("<file>", "a list of tests, in YAML or JSON")
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLE)
    .action(async (file, options) => (await import("./run.js")).runTests(file, options));
}
