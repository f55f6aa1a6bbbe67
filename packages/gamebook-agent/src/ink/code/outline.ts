import { ChoicePoint } from "inkjs/engine/ChoicePoint";
import type { Container } from "inkjs/engine/Container";
import type { InkObject } from "inkjs/engine/Object";
import { StringValue } from "inkjs/engine/Value";
import type { ChoiceOutline, PageOutline } from "../../engine/engine.js";
import { capturedIn } from "./captured.js";
import {
  type Code,
  Command,
  DECLARATIONS,
  type Instruction,
  knotOf,
  namedOnly,
  pathOf,
  sourceOf,
} from "./code.js";
import { ControlFlow, isFunctionCall } from "./flow.js";
import { winsOf, winTagsOf } from "./wins.js";
import { labelOf, tagEndingAt, wordsOf } from "./words.js";

/** The page of all that comes before the first knot. No knot can have this name. */
export const TOP = "(top)";

/** A tag before the first knot that gives the story's title or its objective. */
export const HEADER_TAG: RegExp = /^\s*(title|objective)\s*:\s*(.*\S)/i;

const CHARACTERS_KEPT = 200;

interface Page extends PageOutline {
  text: string;
  readonly choices: ChoiceOutline[];
}

/** What is known of a story without playing: its pages, choices and wins. */
export class Outline {
  readonly code: Code;
  readonly flow: ControlFlow;
  readonly captured: ReadonlySet<Instruction>;
  readonly pages: Map<string, Page> = new Map([[TOP, { text: "", choices: [] }]]);
  /** A function is part of no page. */
  readonly pageOf: Map<Instruction, string> = new Map();
  /** By the path of what each leads to. A fallback is left out, as no reader sees it. */
  readonly choices: Map<string, ChoiceOutline> = new Map();
  /** The page that each `# win` tag stands for. */
  readonly wins: ReadonlyMap<Instruction, string>;
  title: string | null = null;
  objective: string | undefined;

  constructor(code: Code) {
    this.code = code;
    this.flow = new ControlFlow(code);
    const winTags = winTagsOf(code);
    this.captured = capturedIn(code, this.flow, winTags);
    const owners = this.addPages();
    let isInTag = false;
    for (const instruction of code.instructions) {
      const { object, command } = instruction;
      isInTag = command === Command.BeginTag || (isInTag && command !== Command.EndTag);
      const id = ownerOf(object, owners);
      if (id !== undefined) this.addToPage(id, instruction, isInTag);
    }
    this.wins = winsOf(winTags, this.pageOf, this.flow);
    for (const [{ object }, id] of this.wins) {
      if (!this.pages.has(id)) this.pages.set(id, { text: "", choices: [], ...sourceOf(object) });
    }
  }

  /** Returns the page of each knot and stitch, and no page for each function. */
  private addPages(): Map<InkObject, string | undefined> {
    const { root, functions } = this.code.program;
    const notPages = new Set([...functions, DECLARATIONS]);
    for (const { object, command } of this.code.instructions) {
      if (command === Command.PopFunction) notPages.add(knotOf(pathOf(object)));
      if (isFunctionCall(object) && !object.hasVariableTarget) {
        for (const target of this.flow.targetsOf(object)) notPages.add(knotOf(pathOf(target)));
      }
    }
    const owners = new Map<InkObject, string | undefined>([[root, TOP]]);
    for (const knot of namedOnly(root)) {
      owners.set(knot, undefined);
      for (const page of notPages.has(pathOf(knot)) ? [] : [knot, ...namedOnly(knot)]) {
        owners.set(page, pathOf(page));
        this.pages.set(pathOf(page), { text: "", choices: [], ...sourceOf(page) });
      }
    }
    return owners;
  }

  private addToPage(id: string, instruction: Instruction, isInTag: boolean): void {
    const { object, command } = instruction;
    const page = this.pages.get(id) as Page;
    this.pageOf.set(instruction, id);
    if (object instanceof ChoicePoint && !object.isInvisibleDefault) {
      const choice = { label: labelOf(object), ...sourceOf(object) };
      page.choices.push(choice);
      this.choices.set(pathOf(object.choiceTarget as Container), choice);
    }
    if (page.text.length < CHARACTERS_KEPT && !isInTag && !this.captured.has(instruction)) {
      if (object instanceof StringValue || command === Command.EvalOutput) {
        page.text += wordsOf([object]);
      }
    }
    const tag = id === TOP ? wordsOf(tagEndingAt(object) ?? []) : "";
    const [, key = "", value = ""] = HEADER_TAG.exec(tag) ?? [];
    if (key.toLowerCase() === "title") this.title ??= value;
    if (key.toLowerCase() === "objective") this.objective ??= value;
  }
}

function ownerOf(
  object: InkObject,
  owners: Map<InkObject, string | undefined>,
): string | undefined {
  let owner = object;
  while (!owners.has(owner)) owner = owner.parent as InkObject;
  return owners.get(owner);
}
