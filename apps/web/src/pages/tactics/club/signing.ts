import type { Squad } from "@oddsmith/tactics-diagnosis/squad";
import { type ClubExperience, vocabularyOf, withTacticSlot } from "@oddsmith/tactics-familiarity";
import { type Draft, refilled, toDraft, withLineUpOf } from "../draft.js";

/** The unsaved draft of each tactic slot that has one. */
export type Edits = readonly (Draft | undefined)[];

/** Everything that names players. */
export interface Tactics {
  readonly club: ClubExperience;
  readonly edits: Edits;
  readonly slot: number;
  readonly draft: Draft;
}

export interface Signing {
  readonly squad: Squad;
  readonly club: ClubExperience;
  readonly edits: Edits;
}

export function withEdit(edits: Edits, slot: number, draft: Draft | undefined): Edits {
  return Object.assign([...edits], { [slot]: draft });
}

/** Replaces the players everywhere. Only the squad's own line-up changes a shape, as an edit. */
export function sign({ club, edits, slot, draft }: Tactics, { name, players }: Squad): Signing {
  const squad = { name, players };
  const pool = { squad, vocabulary: vocabularyOf(club) };
  const refillSlot = (next: ClubExperience, index: number): ClubExperience => {
    const tactic = club.slots[index];
    if (!tactic) return next;
    return withTacticSlot(next, index, refilled(toDraft(tactic, pool.vocabulary), pool));
  };
  const pending = edits.map((edit) => edit && refilled(edit, pool));
  return {
    squad,
    club: [...club.slots.keys()].reduce(refillSlot, club),
    edits: withEdit(pending, slot, withLineUpOf(draft, pool) ?? pending[slot]),
  };
}
