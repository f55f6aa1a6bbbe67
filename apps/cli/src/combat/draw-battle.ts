import { formatChance } from "@oddsmith/chance";
import { formatExplanation, type PickExplanation } from "@oddsmith/combat-ai";
import type {
  Encounter,
  EncounterEvent,
  EncounterStep,
  Outcome,
  TimedBuff,
} from "@oddsmith/combat-ai/encounter";
import { bar, indent, pageWidth, table, wrap } from "../terminal/layout.js";
import { bold, dim, green, type Line, red, yellow } from "../terminal/text.js";

const ENDINGS: Readonly<Record<Outcome, string>> = {
  won: "The party wins.",
  lost: "The party is defeated.",
  fled: "The party has fled.",
};

function describeBuff({ type, power }: TimedBuff): string {
  return power === 0 ? type : `${type} ${power > 0 ? "+" : ""}${power}`;
}

function drawChoice(actor: string, explanation: PickExplanation, why: boolean): Line[] {
  const { picked, candidates, excluded } = explanation;
  const chosen = candidates.find(({ id }) => id === picked);
  if (!chosen) return [`${actor} finds no target`];
  if (why) {
    const reasons = formatExplanation(explanation)
      .split("\n")
      .flatMap((line) => wrap(line, pageWidth() - 4))
      .map(dim);
    return [yellow(`${actor} chooses`), ...indent(reasons)];
  }
  const cause = excluded.some(({ reason }) => reason === "taunt")
    ? "taunted"
    : `score ${chosen.total.toFixed(1)}, rank ${chosen.rank} of ${candidates.length}`;
  return [
    [yellow(`${actor} picks ${chosen.id}`), dim(` (${formatChance(chosen.chance)}; ${cause})`)],
  ];
}

/** What an event adds to the line of the action that caused it. Nothing, if it starts a line. */
function drawResult(event: EncounterEvent): Line | undefined {
  switch (event.kind) {
    case "damaged":
      return [red(`-${event.amount} HP`), dim(` (${event.hp} left)`)];
    case "healed":
      return [green(`+${event.amount} HP`), dim(` (now ${event.hp})`)];
    case "buff_added":
      return `${event.target} gains ${describeBuff(event.buff)}`;
    case "defeated":
      return bold(`${event.target} falls`);
    default:
      return undefined;
  }
}

function drawEvent(event: EncounterEvent, why: boolean): Line[] {
  switch (event.kind) {
    case "target_picked":
      return indent(drawChoice(event.actor, event.explanation, why));
    case "attacked":
      return indent([`${event.actor} ${event.hit ? "hits" : "misses"} ${event.target}`]);
    case "skill_used":
    case "item_used": {
      const aim = event.target === event.actor ? "" : ` on ${event.target}`;
      return indent([`${event.actor} uses ${event.name}${aim}`]);
    }
    case "flee_tried":
      return indent([`${event.actor} ${event.escaped ? "flees" : "fails to flee"}`]);
    case "buff_expired":
      return indent([dim(`${event.target} loses ${describeBuff(event.buff)}`)]);
    case "phase_started":
      return indent([bold(`Phase ${event.phase} begins`)]);
    case "round_started":
      return ["", bold(`Round ${event.round}`)];
    case "battle_ended":
      return ["", bold(ENDINGS[event.outcome])];
    case "rewarded": {
      const amounts = Object.entries(event.rewards).map(([name, amount]) => `${amount} ${name}`);
      return indent([`${event.target} gets ${amounts.join(", ") || "nothing"}`]);
    }
    default:
      return [];
  }
}

function drawRoster({ players, enemies }: Encounter): Line[] {
  const members = [...players.map((player) => ({ ...player, id: player.playerId })), ...enemies];
  const rows = members.map(({ id, monster: { hp, hpMax } }, index) => [
    id,
    bar(hp / hpMax, 16, index < players.length ? "green" : "red"),
    `${hp}/${hpMax} HP`,
  ]);
  return indent(table(rows, "llr"));
}

export function drawBattle(
  start: Encounter,
  { encounter, events }: EncounterStep,
  { seed, why = false }: { seed: string | null; why?: boolean },
): Line[] {
  const lines: Line[] = [
    [bold(`A ${start.kind} battle`), dim(seed === null ? ", from a save" : `, seed ${seed}`)],
    ...drawRoster(start),
    ...drawEvent({ kind: "round_started", round: start.round }, why),
  ];
  for (const event of events) {
    const result = drawResult(event);
    if (result) lines.push([lines.pop() ?? "", ", ", result]);
    else lines.push(...drawEvent(event, why));
  }
  if (!encounter.outcome) lines.push("  Stopped at the limit that --rounds sets.");
  return [...lines, "", ...drawRoster(encounter)];
}
