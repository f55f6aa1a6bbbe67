import { sampleClub, sampleSquad } from "@oddsmith/samples/tactics";
import type { Squad } from "@oddsmith/tactics-diagnosis/squad";
import {
  type ClubExperience,
  vocabularyOf,
  withActiveSlot,
  withTacticSlot,
} from "@oddsmith/tactics-familiarity";
import { useMemo, useState } from "react";
import { type StoredState, useStoredState } from "../../../state/use-stored-state.js";
import { type Draft, openingDraft, type Pool, toDraft } from "../draft.js";
import { loadClub, loadTeam } from "./load.js";
import { type Edits, type Signing, withEdit } from "./signing.js";

/** The club, its squad, and the unsaved edits to each of its tactic slots. */
export interface Desk {
  readonly club: StoredState<ClubExperience>;
  readonly squad: StoredState<Squad>;
  readonly pool: Pool;
  readonly slot: number;
  /** What the slot holds, if anything. */
  readonly saved: Draft | undefined;
  readonly draft: Draft;
  readonly edits: Edits;
  readonly isEdited: boolean;
  edit(draft: Draft): void;
  chooseSlot(slot: number): void;
  save(): void;
  discard(): void;
  clearSlot(): void;
  openClub(club: ClubExperience): void;
  accept(signing: Signing): void;
  startOver(): void;
}

const firstSquad = (): Squad => sampleSquad;

export function useDesk(): Desk {
  const club = useStoredState("oddsmith/club", sampleClub, loadClub);
  const squad = useStoredState("oddsmith/squad", firstSquad, loadTeam);
  const [slot, setSlot] = useState(club.value.activeSlot);
  const [edits, setEdits] = useState<Edits>([]);

  const { slots } = club.value;
  const tactic = slots[slot];
  const vocabulary = useMemo(() => vocabularyOf(club.value), [club.value]);
  const pool = useMemo(() => ({ squad: squad.value, vocabulary }), [squad.value, vocabulary]);
  const saved = useMemo(
    () => (tactic ? toDraft(tactic, vocabulary) : undefined),
    [tactic, vocabulary],
  );
  const opening = useMemo(() => openingDraft(saved, pool), [saved, pool]);
  const draft = edits[slot] ?? opening;

  const edit = (next: Draft | undefined): void => setEdits(withEdit(edits, slot, next));
  const openClub = (opened: ClubExperience): void => {
    club.set(opened);
    setSlot(opened.activeSlot);
    setEdits([]);
  };

  return {
    ...{ club, squad, pool, slot, saved, draft, edits, edit, openClub },
    isEdited: draft !== opening,
    discard: () => edit(undefined),
    chooseSlot(chosen) {
      setSlot(chosen);
      if (slots[chosen]) club.set(withActiveSlot(club.value, chosen));
    },
    save() {
      club.set(withActiveSlot(withTacticSlot(club.value, slot, draft), slot));
      edit(undefined);
    },
    clearSlot() {
      club.set(withTacticSlot(club.value, slot, null));
      // The tactic stays on the pitch, so one press of Save undoes this.
      edit(draft);
    },
    accept(signing) {
      squad.set(signing.squad);
      club.set(signing.club);
      setEdits(signing.edits);
    },
    startOver() {
      squad.set(sampleSquad);
      openClub(sampleClub());
    },
  };
}
