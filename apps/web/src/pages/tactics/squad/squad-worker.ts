// A table of 20,000 players takes far longer to read than a frame lasts.
import {
  listTeams,
  readSquad,
  type Squad,
  selectTeam,
  type TeamSummary,
} from "@oddsmith/tactics-diagnosis/squad";
import { expose } from "comlink";
import { attempt } from "../../../state/attempt.js";

export interface SquadRequest {
  readonly text: string;
  readonly scale: number | undefined;
  readonly team?: string;
}

/** One team, or the teams to choose from. */
export type SquadReply = { readonly squad: Squad } | { readonly teams: readonly TeamSummary[] };

export function readTeam({ text, scale, team }: SquadRequest): SquadReply {
  const all = readSquad(text, { scale });
  if (team !== undefined) return { squad: selectTeam(all, team) };
  const squad = attempt(() => selectTeam(all)).value;
  return squad ? { squad } : { teams: listTeams(all).sort((a, b) => a.name.localeCompare(b.name)) };
}

expose(readTeam);
