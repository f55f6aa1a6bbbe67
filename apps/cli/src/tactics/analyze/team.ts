import type { StrategyFields, Vocabulary } from "@oddsmith/tactics-diagnosis";
import { type Squad, selectTeam } from "@oddsmith/tactics-diagnosis/squad";
import { failIfAny, isOddsmithError, type Problem } from "@oddsmith/validation";
import { UsageError } from "../../failure.js";
import { readSquadFile, type SquadFileOptions } from "../squad-file.js";
import { lookUp } from "./tactic-file.js";

export interface TeamOptions extends SquadFileOptions {
  readonly unavailable?: readonly string[];
}

/** The one team in a squad file, with those whom `--unavailable` names marked so. */
export async function readTeam(
  file: string,
  options: TeamOptions,
  vocabulary: Vocabulary<StrategyFields>,
): Promise<Squad> {
  const read = await readSquadFile(file, options, vocabulary);
  const squad = options.team === undefined ? onlyTeam(read, file) : read;
  const problems: Problem[] = [];
  const absent = (options.unavailable ?? []).map((text) =>
    lookUp(text, squad, ["--unavailable"], problems),
  );
  failIfAny(problems);
  const players = squad.players.map((player) =>
    absent.includes(player) ? { ...player, unavailable: true } : player,
  );
  return { ...squad, players };
}

function onlyTeam(squad: Squad, file: string): Squad {
  try {
    return selectTeam(squad);
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    throw new UsageError(`${file}: ${error.problems[0]?.message} Name it with --team.`);
  }
}
