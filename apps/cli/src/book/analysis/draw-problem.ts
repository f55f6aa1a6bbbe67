import type { BookProblem, RouteStep } from "@oddsmith/gamebook-agent/solver";
import { indent, pageWidth, wrap } from "../../terminal/layout.js";
import { bold, dim, type Line, red, yellow } from "../../terminal/text.js";
import { counted, shortened } from "../../terminal/wording.js";

/** A longer route shows half as many turns from each end. */
const LISTED_STEPS = 40;

export function drawProblem(problem: BookProblem): Line[] {
  const { severity, code, file, line, path, place = path.join("."), message, route = [] } = problem;
  const where = [file, line && `line ${line}`, place].filter(Boolean).join(", ");
  const color = severity === "error" ? red : yellow;
  return [
    [color(severity), " ", bold(where), where && " ", dim(`[${code}]`)],
    ...indent(wrap(message, pageWidth() - 2)),
    ...(route.length > 0 ? indent([dim("A way there:"), ...drawSteps(route)]) : []),
    "",
  ];
}

export function drawSteps(
  route: readonly RouteStep[],
  paint = (text: string): Line => text,
): Line[] {
  const steps = route.map(describeStep);
  const skipped = steps.length - LISTED_STEPS;
  if (skipped > 1)
    steps.splice(LISTED_STEPS / 2, skipped, `…${counted(skipped, "turn")}, in --json…`);
  return steps.flatMap((step) => {
    const [first = "", ...rest] = wrap(step, pageWidth() - 6).map(paint);
    return indent([first, ...indent(rest)]);
  });
}

function describeStep({
  page,
  choice,
  label,
  luck,
  roll,
  row,
  values = [],
  next,
}: RouteStep): string {
  const parts = [
    choice === null ? "the game starts" : `choice ${choice}, "${shortened(label, 40)}"`,
    ...values.map(({ name, value }) => `${name} ${value}`),
    luck !== null && `Luck comes up ${luck}`,
    roll && `${roll.skill} roll: ${roll.outcome}${roll.level ? ` (level ${roll.level})` : ""}`,
    row && `dice: ${row.when ?? "the last row"}`,
  ];
  return `page ${page}: ${parts.filter(Boolean).join(", ")} → ${next}`;
}
