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
  readonly content: string;
  readonly scale: number | undefined;
  readonly team: string | undefined;
}

export interface SquadReply {
  /** Empty unless the file holds several teams. */
  readonly teams: readonly TeamSummary[];
  /** Absent until one of them is chosen. */
  readonly squad: Squad | undefined;
}

function readTeam({ content, scale, team }: SquadRequest): SquadReply {
  const all = readSquad(content, { scale });
  const only = attempt(() => selectTeam(all)).value;
  if (only) return { teams: [], squad: only };
  return {
    teams: listTeams(all).sort((a, b) => a.name.localeCompare(b.name)),
    squad: team === undefined ? undefined : selectTeam(all, team),
  };
}

expose(readTeam);
