import type { Tactic } from "@oddsmith/tactics-diagnosis";
import type { Squad } from "@oddsmith/tactics-diagnosis/squad";
import {
  type ClubExperience,
  vocabularyOf,
  withActiveSlot,
  withTacticSlot,
} from "@oddsmith/tactics-familiarity";
import { isRecord } from "@oddsmith/validation";
import { useMemo } from "react";
import type { KeptDocument } from "../../../state/document/kept-document.js";
import { type Draft, openingDraft, type Pool, toDraft } from "../draft.js";
import { scaleOf } from "../squad/scale.js";
import { loadClub } from "./load.js";
import { type Office, useOffice } from "./office.js";
import { signed } from "./signing.js";

/** The office as the screens see it, and all that they can do to it. */
export interface Desk extends Pick<Office, "club" | "squad" | "slot"> {
  readonly kept: KeptDocument<Office>;
  readonly pool: Pool;
  /** What ratings are shown out of. */
  readonly scale: number;
  /** What the slot holds, if anything. */
  readonly saved: Draft | undefined;
  readonly draft: Draft;
  readonly isEdited: boolean;
  edit(draft: Draft): void;
  setClub(club: ClubExperience): void;
  chooseSlot(slot: number): void;
  save(): void;
  discard(): void;
  clearSlot(): void;
  /** The office with a club's file or a tactic's in it. Throws if it is neither. */
  withFile(json: unknown): Office;
  /** Takes a new squad. No saved line-up changes: the one on the pitch gets an edit. */
  sign(squad: Squad): void;
}

export function useDesk(): Desk {
  const [office, kept] = useOffice();
  const { club, squad, slot, edits } = office;

  const tactic = club.slots[slot];
  const vocabulary = useMemo(() => vocabularyOf(club), [club]);
  const pool = useMemo(() => ({ squad, vocabulary }), [squad, vocabulary]);
  const saved = useMemo(
    () => (tactic ? toDraft(tactic, vocabulary) : undefined),
    [tactic, vocabulary],
  );
  const opening = useMemo(() => openingDraft(saved, pool), [saved, pool]);
  const scale = useMemo(() => scaleOf(squad, office.scale), [squad, office.scale]);
  const draft = edits[slot] ?? opening;

  const withDraft = (next: Draft | undefined): Office => ({
    ...office,
    edits: { ...edits, [slot]: next },
  });
  const change = (next: Office): void => kept.edit(() => next);

  return {
    ...{ kept, club, squad, pool, scale, slot, saved, draft },
    isEdited: draft !== opening,
    edit: (next) => next !== draft && change(withDraft(next)),
    setClub: (next) => change({ ...office, club: next }),
    discard: () => edits[slot] && change(withDraft(undefined)),
    chooseSlot(chosen) {
      kept.amend(() => ({
        ...office,
        slot: chosen,
        club: club.slots[chosen] ? withActiveSlot(club, chosen) : club,
      }));
    },
    save() {
      change({
        ...withDraft(undefined),
        club: withActiveSlot(withTacticSlot(club, slot, draft), slot),
      });
    },
    // The tactic stays on the pitch, unsaved. What the slot held may differ from it.
    clearSlot: () => kept.open({ ...withDraft(draft), club: withTacticSlot(club, slot, null) }),
    withFile(json) {
      if (isRecord(json) && "formation" in json) {
        return withDraft(openingDraft(toDraft(json as unknown as Tactic, vocabulary), pool));
      }
      const opened = loadClub(json);
      return { ...office, club: opened, slot: opened.activeSlot, edits: {} };
    },
    sign({ name, players, table }) {
      const next = { name, players };
      const edit = signed(draft, { squad: next, vocabulary }) ?? edits[slot];
      kept.open({ ...withDraft(edit), squad: next, scale: table?.scale });
    },
  };
}
