import { isRepeatable, type Model } from "@oddsmith/analysis";
import { fail } from "@oddsmith/validation";

/** Code that calls `Math.random` would have one of its outcomes reported as the only one. */
export function assertRepeatable<State, Action>(
  model: Model<State, Action, unknown>,
  place: string,
): void {
  if (isRepeatable(model)) return;
  const cause = "The same seed gave two different games.";
  fail("not_repeatable", [place], `${cause} Take luck only from \`chance\`, and keep no state.`);
}
