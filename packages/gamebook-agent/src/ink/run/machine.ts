import type { Chance } from "@oddsmith/chance";
import { createRng, sampling } from "@oddsmith/chance";
import { OddsmithError } from "@oddsmith/validation";
import { Story } from "inkjs/engine/Story";
import { StoryState } from "inkjs/engine/StoryState";
import { DECLARATIONS } from "../code/code.js";
import { type Outline, TOP } from "../code/outline.js";
import { bindExternals, type Externals } from "./externals.js";
import { type Analysis, type InkTurn, Run } from "./run.js";
import { restore } from "./snapshot.js";
import { BLANK, type Entries, type InkState, type InkValue } from "./state.js";

/** One inkjs story, on which any number of games take their turns. It keeps nothing between them. */
export class Machine {
  /** The global variables, as a game starts. */
  readonly firsts: Entries<InkValue> = [];
  readonly outline: Outline;
  private readonly story: Story;

  constructor(outline: Outline, externals: Externals) {
    const { program, containers } = outline.code;
    const story = new Story(program.root, program.lists);
    // `ResetState` would run the declarations with no limit on their steps.
    Object.assign(story, { _state: new StoryState(story) });
    bindExternals(story, externals);
    this.story = story;
    this.outline = outline;

    if (!containers.has(DECLARATIONS)) return;
    const { sheet, fault } = this.run(openingAt(DECLARATIONS), sampling(createRng(0)));
    if (fault) throw new OddsmithError([fault]);
    this.firsts = sheet.variables;
  }

  /** Goes on with a turn. One that has nothing running takes the one choice that it holds. */
  run(turn: InkTurn, chance: Chance, analysis?: Analysis): InkTurn {
    const { story, outline } = this;
    restore(story.state, turn.sheet, this.firsts, outline.code);
    if (turn.sheet.threads.length === 0) story.ChooseChoiceIndex(0);
    return new Run(story, outline, turn, chance, analysis).finish();
  }
}

/** The turn that starts a game at a page. */
export function openingAt(page: string, variables: Entries<InkValue> = []): InkTurn {
  const path = page === TOP ? "" : page;
  // A divert counts the visit, as it does in play, and costs no turn.
  const choice = { label: "", target: path, frames: [{ at: ".0", temps: [] }], previous: null };
  const sheet: InkState =
    page === TOP
      ? { ...BLANK, variables, threads: [choice] }
      : { ...BLANK, variables, choices: [choice], turns: -1 };
  return { page: "", sheet, entered: [], steps: 0 };
}
