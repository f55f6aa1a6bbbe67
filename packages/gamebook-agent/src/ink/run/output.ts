import type { InkObject } from "inkjs/engine/Object";
import type { StoryState } from "inkjs/engine/StoryState";
import { StringValue } from "inkjs/engine/Value";
import { HEADER_TAG } from "../code/outline.js";
import { isWin } from "../code/wins.js";
import type { InkState } from "./state.js";

/** What one turn writes: a paragraph for each line, and the tags of each. */
export class Output {
  private readonly paragraphs: string[] = [];
  /** The last list is for the paragraph to come, as a tag on a line of its own is. */
  private readonly tags: string[][] = [[]];

  /** Moves all that inkjs has written into this. */
  takeFrom(live: StoryState): void {
    const lines: InkObject[][] = [[]];
    for (const piece of live.outputStream) {
      lines[lines.length - 1]?.push(piece);
      if (piece instanceof StringValue && piece.isNewline) lines.push([]);
    }
    for (const line of lines.filter((pieces) => pieces.length > 0)) {
      // inkjs gives the text and the tags of all its output at once.
      live.ResetOutput(line);
      this.tags[this.paragraphs.length]?.push(...shownTags(live.currentTags));
      for (const paragraph of (live.currentText ?? "").split("\n").filter(Boolean)) {
        this.paragraphs.push(paragraph);
        this.tags.push([]);
      }
    }
    live.ResetOutput();
  }

  /** The turn's text, with its tags and those of the choices on offer if there are any. */
  finish(live: StoryState): Pick<InkState, "text" | "tags"> {
    this.takeFrom(live);
    const text = this.paragraphs.join("\n\n");
    const offered = live.generatedChoices.filter((choice) => !choice.isInvisibleDefault);
    const choices = offered.map(({ tags }) => shownTags(tags));
    const isTagged = [...this.tags, ...choices].some((tags) => tags.length > 0);
    return isTagged ? { text, tags: { paragraphs: this.tags, choices } } : { text };
  }
}

/** Leaves out the tags that speak to this package. `# win` on a choice would give the game away. */
function shownTags(tags: readonly string[] | null): string[] {
  return (tags ?? []).filter((tag) => tag !== "" && !isWin(tag) && !HEADER_TAG.test(tag));
}
