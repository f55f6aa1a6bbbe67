import { sampleClub, sampleSquad } from "@oddsmith/samples/tactics";
import type { Tactic } from "@oddsmith/tactics-diagnosis";
import type { Squad } from "@oddsmith/tactics-diagnosis/squad";
import { type ClubExperience, vocabularyOf } from "@oddsmith/tactics-familiarity";
import { openSave } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type { KeptDocument } from "../../../state/document/kept-document.js";
import type { ReadStored } from "../../../state/document/types.js";
import { documentHook } from "../../../state/document/use-document.js";
import { type Draft, toDraft } from "../draft.js";
import { loadClub, loadTeam } from "./load.js";

/** The page's document: a club, its squad, and the unsaved draft of each slot that has one. */
export interface Office {
  readonly club: ClubExperience;
  readonly squad: Squad;
  /** The top of the scale in the squad's table, if it came from one. */
  readonly scale?: number;
  readonly slot: number;
  readonly edits: Readonly<Record<number, Draft | undefined>>;
}

const HEADER = { format: "oddsmith/web-tactics", version: 1 } as const;

function officeOf(club: ClubExperience, squad: Squad): Office {
  return { club, squad, slot: club.activeSlot, edits: {} };
}

function load(json: unknown): Office {
  const schema = z.looseObject({
    club: z.unknown(),
    squad: z.unknown(),
    scale: z.optional(z.number().check(z.gt(0))),
    slot: z.int().check(z.gte(0)),
    edits: z.record(z.string(), z.unknown()),
  });
  const { scale, slot, ...stored } = openSave(json, { ...HEADER, schema });
  const club = loadClub(stored.club);
  const edits = Object.entries(stored.edits).map(([index, tactic]) => [
    index,
    toDraft(tactic as Tactic, vocabularyOf(club)),
  ]);
  return { club, squad: loadTeam(stored.squad), scale, slot, edits: Object.fromEntries(edits) };
}

/** The first version stored the club and the squad under a key each. */
function migrate(read: ReadStored): Office | undefined {
  const club = read("oddsmith/club", loadClub);
  const squad = read("oddsmith/squad", loadTeam);
  return (club || squad) && officeOf(club ?? sampleClub(), squad ?? sampleSquad);
}

export const useOffice: () => [Office, KeptDocument<Office>] = documentHook({
  key: "oddsmith/tactics",
  example: () => officeOf(sampleClub(), sampleSquad),
  migrate,
  load,
  save: (office) => ({ ...HEADER, ...office }),
  title: ({ club, squad }) => squad.name ?? club.clubId,
});
