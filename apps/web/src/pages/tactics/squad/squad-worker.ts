// A table of 20,000 players takes far longer to read than a frame lasts, and so does picking
// a line-up for each of 20 tactic slots.
import {
  listTeams,
  readSquad,
  type Squad,
  selectTeam,
  type TeamSummary,
} from "@oddsmith/tactics-diagnosis/squad";
import { expose } from "comlink";
import { attempt } from "../../../state/attempt.js";
import { type Signing, sign, type Tactics } from "../club/signing.js";

export interface SquadRequest {
  readonly content: string;
  readonly scale: number | undefined;
  readonly team: string | undefined;
  readonly tactics: Tactics;
  readonly playerLimit: number;
}

export interface SquadReply {
  /** Empty unless the file holds several teams. */
  readonly teams: readonly TeamSummary[];
  /** Absent until one of them is chosen. */
  readonly squad?: Squad;
  /** What accepting the squad would give. Absent if it is past the limit. */
  readonly signing?: Signing;
}

function readTeam({ content, scale, team, tactics, playerLimit }: SquadRequest): SquadReply {
  const all = readSquad(content, { scale });
  const only = attempt(() => selectTeam(all)).value;
  const teams = only ? [] : listTeams(all).sort((a, b) => a.name.localeCompare(b.name));
  if (!only && team === undefined) return { teams };
  const squad = only ?? selectTeam(all, team);
  if (squad.players.length > playerLimit) return { teams, squad };
  return { teams, squad, signing: sign(tactics, squad) };
}

expose(readTeam);
