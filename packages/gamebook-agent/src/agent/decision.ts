import { describeValue, fail } from "@oddsmith/validation";
import type { Decision } from "../players/player-input-adapter.js";

/** A player written in JavaScript may answer anything at all. */
function fieldsOf(decision: Decision): { choice?: unknown; reason?: unknown; command?: unknown } {
  return typeof decision === "object" && decision !== null ? decision : { choice: decision };
}

export function commandOf(decision: Decision): unknown {
  return fieldsOf(decision).command;
}

export function choiceOf(decision: Decision): { choice: number; reason: unknown } {
  const { choice, reason, command } = fieldsOf(decision);
  if (typeof choice === "number" && Number.isSafeInteger(choice)) return { choice, reason };
  const found = describeValue(command ?? choice);
  return fail("invalid_decision", [], `Expected a choice's number or a command, found ${found}.`);
}
