import { loadParty } from "@oddsmith/combat-ai";
import { type ReactNode, useCallback, useDeferredValue, useMemo, useState } from "react";
import { useText } from "../../state/language.js";
import { useLinkedState } from "../../state/use-linked-state.js";
import { Button } from "../../ui/button.js";
import { CodeSample } from "../../ui/code-sample.js";
import { downloadJson } from "../../ui/download.js";
import { CopyLink, LinkNotice } from "../../ui/link-controls.js";
import { Page } from "../../ui/page.js";
import { BattlePanels } from "./battle/battle-panels.js";
import { combatMessages } from "./messages.js";
import { ChancePanel } from "./odds/chance-panel.js";
import { TermsPanel } from "./odds/terms-panel.js";
import sample from "./sample.ts?raw";
import { loadSetup } from "./setup/load-setup.js";
import { PartyPanel } from "./setup/party-panel.js";
import { ProfilePanel } from "./setup/profile-panel.js";
import { exampleSetup, type Member, type Setup, toParty } from "./setup/setup.js";
import { SweepPanel } from "./sweep/sweep-panel.js";
import "./combat.css";

export default function CombatPage(): ReactNode {
  const text = useText(combatMessages);
  const [example] = useState(() => exampleSetup(text.heroes));
  const linked = useLinkedState(example, loadSetup);
  const { value: setup, set } = linked;
  const { members, profile, sweep, kind, seed } = setup;
  const change = useCallback(
    (changes: Partial<Setup>) => set((old) => ({ ...old, ...changes })),
    [set],
  );

  const definition = useMemo(() => toParty(members, profile), [members, profile]);
  const party = useMemo(() => loadParty(definition), [definition]);
  const battleParty = useDeferredValue(definition);

  const changeMembers = (changed: readonly Member[]): void => {
    // The sweep follows its hero when another leaves. A renamed one is still in the same place.
    const place = changed.indexOf(members[sweep.hero] as Member);
    const hero = place >= 0 ? place : Math.min(sweep.hero, changed.length - 1);
    change({ members: changed, sweep: { ...sweep, hero } });
  };
  const actions = (
    <>
      <Button onClick={() => downloadJson("party.json", definition)}>{text.download}</Button>
      <CopyLink linked={linked} />
    </>
  );
  return (
    <Page title={text.title} lead={text.lead} packages={["combat-ai"]} actions={actions}>
      <LinkNotice linked={linked} />
      <div className="combat-pair">
        <PartyPanel members={members} onChange={changeMembers} />
        <ChancePanel {...party} />
        <ProfilePanel profile={profile} onChange={(value) => change({ profile: value })} />
        <TermsPanel {...party} />
      </div>
      <SweepPanel party={definition} sweep={sweep} onChange={(value) => change({ sweep: value })} />
      <BattlePanels party={battleParty} kind={kind} seed={seed} onChange={change} />
      <CodeSample source={sample} />
    </Page>
  );
}
