import {
  loadTactic,
  PRESETS,
  type StrategyFields,
  type Tactic,
  type Vocabulary,
} from "@oddsmith/tactics-diagnosis";
import type { Squad, SquadPlayer } from "@oddsmith/tactics-diagnosis/squad";
import {
  describeValue,
  fail,
  failIfAny,
  foldName,
  isRecord,
  OddsmithError,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { UsageError } from "../../failure.js";
import { readJsonFile } from "../../files.js";

export interface Surroundings {
  /** Where the file's players are looked up, if it gives only their ids or names. */
  readonly squad: Squad | undefined;
  readonly vocabulary: Vocabulary<StrategyFields>;
  /** For a file that gives only a strategy. */
  readonly formation: Tactic["formation"] | undefined;
}

/** The preset of this name, in any letter case. */
export function presetNamed(text: string, noun = "preset"): Tactic {
  const found = Object.entries(PRESETS).find(([name]) => foldName(name) === foldName(text));
  if (found) return { name: found[0], ...found[1] };
  throw new OddsmithError([unknownName("unknown_value", [], noun, text, Object.keys(PRESETS))]);
}

/** Names a club or a squad that was given as a tactic, where each of its keys would be an error. */
export function refuseOtherFiles(
  value: unknown,
  advise = (_kind: "club" | "squad"): string => "Expected a tactic.",
): void {
  if (!isRecord(value) || "formation" in value) return;
  if ("exposure" in value) fail("wrong_format", [], `This is a club file. ${advise("club")}`);
  if ("players" in value) fail("wrong_format", [], `This is a squad file. ${advise("squad")}`);
}

export function readTacticFile(
  file: string,
  { squad, vocabulary, formation }: Surroundings,
): Tactic {
  if (/\.(?:[ct]sv|html?|rtf)$/i.test(file)) {
    throw new UsageError(`${file}: Expected a tactic, as JSON. Pass a squad with --squad.`);
  }
  return readJsonFile(file, (value) => {
    if (!isRecord(value)) return loadTactic(value);
    refuseOtherFiles(value, (kind) => `Pass it with --${kind}.`);
    const written = Array.isArray(value.formation)
      ? withPlayers(value.formation, squad)
      : undefined;
    return loadTactic({ ...value, formation: written ?? value.formation ?? formation }, vocabulary);
  });
}

function withPlayers(slots: readonly unknown[], squad: Squad | undefined): unknown[] {
  const problems: Problem[] = [];
  const filled = slots.map((slot, index) => {
    if (!isRecord(slot) || !["string", "number"].includes(typeof slot.player)) return slot;
    const path = ["formation", index, "player"];
    return { ...slot, player: lookUp(String(slot.player), squad, path, problems) };
  });
  failIfAny(problems);
  return filled;
}

/** The one player of this id, or else of this name. */
export function lookUp(
  text: string,
  squad: Squad | undefined,
  path: Path,
  problems: Problem[],
): SquadPlayer | undefined {
  const players = squad?.players ?? [];
  const byId = players.filter(({ id }) => id === text);
  const named = players.filter(({ name }) => foldName(name) === foldName(text));
  const [player, namesake] = byId.length > 0 ? byId : named;
  if (player && !namesake) return player;
  if (!squad) {
    const message = `Pass --squad to look up ${describeValue(text)}, or write the player in full.`;
    problems.push({ code: "missing_field", path, message });
  } else if (namesake) {
    const ids = named.map(({ id }) => describeValue(id)).join(", ");
    const message = `${named.length} players are called ${describeValue(text)}. Use an id: ${ids}.`;
    problems.push({ code: "unknown_value", path, message });
  } else {
    const names = players.map(({ name }) => name);
    problems.push(unknownName("unknown_value", path, "player", text, names));
  }
  return undefined;
}
