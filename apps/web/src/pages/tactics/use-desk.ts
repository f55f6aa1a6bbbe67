import { sampleClub, sampleSquad } from "@oddsmith/demo/tactics";
import { loadSquad, type Squad, selectTeam } from "@oddsmith/tactics-diagnosis/squad";
import {
  type ClubExperience,
  loadExperience,
  withActiveSlot,
  withTacticSlot,
} from "@oddsmith/tactics-familiarity";
import { useMemo, useState } from "react";
import { type StoredState, useStoredState } from "../../state/use-stored-state.js";
import { type Draft, refilled, toDraft, withFormation, withLineUpOf } from "./draft.js";

/** The club, its squad, and the unsaved edits to each of its tactic slots. */
export interface Desk {
  readonly club: StoredState<ClubExperience>;
  readonly squad: StoredState<Squad>;
  readonly slot: number;
  /** What the slot holds, if anything. */
  readonly saved: Draft | undefined;
  readonly draft: Draft;
  edit(draft: Draft): void;
  chooseSlot(slot: number): void;
  save(): void;
  discard(): void;
  clearSlot(): void;
  openClub(club: ClubExperience): void;
  signSquad(squad: Squad): void;
}

const BLANK: Draft = { formation: [], strategy: {} };
const FIRST_FORMATION = "4-4-2";

/** Familiarity does not look at roles and players, so those are checked as well. */
export function loadClub(save: unknown): ClubExperience {
  const club = loadExperience(save);
  for (const tactic of club.slots) if (tactic) toDraft(tactic, club.settings.fields);
  return club;
}

const loadTeam = (file: unknown): Squad => selectTeam(loadSquad(file));
const firstSquad = (): Squad => sampleSquad;

export function useDesk(): Desk {
  const club = useStoredState("oddsmith/club", sampleClub, loadClub);
  const squad = useStoredState("oddsmith/squad", firstSquad, loadTeam);
  const [slot, setSlot] = useState(club.value.activeSlot);
  const [edits, setEdits] = useState<Readonly<Record<number, Draft | undefined>>>({});

  const { slots, settings } = club.value;
  const tactic = slots[slot];
  const saved = useMemo(
    () => (tactic ? toDraft(tactic, settings.fields) : undefined),
    [tactic, settings],
  );
  const starter = useMemo(() => withFormation(BLANK, FIRST_FORMATION, squad.value), [squad.value]);
  const draft = edits[slot] ?? saved ?? starter;
  const edit = (next: Draft | undefined): void => setEdits({ ...edits, [slot]: next });

  return {
    ...{ club, squad, slot, saved, draft, edit },
    chooseSlot(chosen) {
      setSlot(chosen);
      if (slots[chosen]) club.set(withActiveSlot(club.value, chosen));
    },
    save() {
      club.set(withActiveSlot(withTacticSlot(club.value, slot, draft), slot));
      edit(undefined);
    },
    discard: () => edit(undefined),
    clearSlot() {
      club.set(withTacticSlot(club.value, slot, null));
      // The tactic stays on the pitch, so one press of Save undoes this.
      edit(draft);
    },
    openClub(opened) {
      club.set(opened);
      setSlot(opened.activeSlot);
      setEdits({});
    },
    signSquad(team) {
      const others = slots.map((other, index) => {
        const current = edits[index] ?? (other && toDraft(other, settings.fields));
        return current ? refilled(current, team) : undefined;
      });
      setEdits({ ...Object.fromEntries(others.entries()), [slot]: withLineUpOf(draft, team) });
      squad.set(team);
    },
  };
}
