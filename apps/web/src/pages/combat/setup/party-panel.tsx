import type { Encounter } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useRef } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { type Form, FormFields } from "../../../ui/editor/form.js";
import { seriesColor } from "../../../ui/figures.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { MemberFields } from "./member-fields.js";
import { hitPatches, type Member, membersOf, patchesFor } from "./members.js";
import { PARTY_LIMIT } from "./ranges.js";

const RECRUIT = { monster: { atk: 14, def: 10, hp: 80, hpMax: 80 }, distance: 2 };

interface PartyPanelProps {
  readonly party: Encounter;
  readonly form: Form;
}

export function PartyPanel({ party, form }: PartyPanelProps): ReactNode {
  const text = useText(combatMessages).party;
  const addButton = useRef<HTMLButtonElement>(null);
  const members = membersOf(party);
  const names = [...members.map(({ name }) => name), ...party.enemies.map(({ id }) => id)];
  const isFull = members.length >= PARTY_LIMIT;

  const add = (): void => {
    let number = members.length + 1;
    while (names.includes(text.recruit(number))) number += 1;
    const recruit = { playerId: text.recruit(number), ...RECRUIT };
    if (!isFull) form.patch([["players", members.length], recruit]);
  };

  const change = (place: number, member: Member, changes: Partial<Member>): void => {
    const after = members.with(place, { ...member, ...changes });
    form.patch(...patchesFor(place, changes), ...hitPatches(party, after));
  };

  const remove = (place: number): void => {
    form.patch([["players", place]], ...hitPatches(party, members.toSpliced(place, 1)));
    addButton.current?.focus();
  };

  // Rows are keyed by place, since a name changes as it is typed.
  const rows = [...members.entries()].map(([place, member]) => (
    <MemberFields
      key={place}
      member={member}
      color={seriesColor(place)}
      otherNames={names.toSpliced(place, 1)}
      onChange={(changes) => change(place, member, changes)}
      onRemove={members.length > 1 ? () => remove(place) : undefined}
    />
  ));
  const addHero = (
    <Button ref={addButton} disabled={form.isLocked} aria-disabled={isFull} onClick={add}>
      {isFull ? text.full : text.add}
    </Button>
  );
  return (
    <Panel title={text.title} actions={addHero}>
      <FormFields form={form}>
        <div className="combat-members">{rows}</div>
      </FormFields>
    </Panel>
  );
}
