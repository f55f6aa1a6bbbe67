import { type ReactNode, useCallback, useDeferredValue, useMemo } from "react";
import { useLink } from "../../state/document/use-link.js";
import { useText } from "../../state/language.js";
import { latestText } from "../../state/text/written.js";
import { CodeSample } from "../../ui/code-sample.js";
import { DocumentBar } from "../../ui/document/document-bar.js";
import { CopyLink, LinkNotice } from "../../ui/document/link-controls.js";
import { download } from "../../ui/download.js";
import { useForm } from "../../ui/editor/form.js";
import { Page } from "../../ui/page.js";
import { BattlePanels } from "./battle/battle-panels.js";
import { FightPanel } from "./fight/fight-panel.js";
import { TunePanel } from "./fight/tune-panel.js";
import { combatMessages } from "./messages.js";
import { NextPanels } from "./odds/next-panels.js";
import sample from "./sample.ts?raw";
import { readBattle } from "./setup/battle.js";
import { PartyPanel } from "./setup/party-panel.js";
import { ProfilePanel } from "./setup/profile-panel.js";
import { type Setup, setupKind, useSetup } from "./setup/setup.js";
import { TextPanel } from "./setup/text-panel.js";
import { SweepPanel } from "./sweep/sweep-panel.js";
import { useOdds } from "./use-odds.js";
import "./combat.css";

export default function CombatPage(): ReactNode {
  const text = useText(combatMessages);
  const [setup, kept] = useSetup();
  const { battle, policy, tuning, seed } = setup;
  const link = useLink(kept, setupKind);
  const change = useCallback(
    (changes: Partial<Setup>) => kept.edit((old) => ({ ...old, ...changes })),
    [kept],
  );
  const form = useForm(battle, readBattle, (next) => change({ battle: next }));
  const { definition, party } = battle.value;
  const lastHero = party.players.length - 1;
  const sweep = useMemo(
    () => ({ ...setup.sweep, hero: Math.min(setup.sweep.hero, lastHero) }),
    [setup.sweep, lastHero],
  );
  const jobs = useOdds({ ...setup, sweep });

  // The sample knows of no sample skills, or heroes who sit out a wild battle.
  const isPlain = party.players.every(
    ({ skills, items }, place) => !skills && !items && definition.players[place],
  );
  const odds = isPlain ? jobs.fight.answer : undefined;

  return (
    <Page
      title={text.title}
      lead={text.lead}
      packages={["combat-ai"]}
      actions={<CopyLink link={link} />}
    >
      <LinkNotice link={link} />
      <div className="pair pair-narrow-first">
        <FightPanel
          job={jobs.fight}
          policy={policy}
          onPolicy={(next) => change({ policy: next })}
        />
        <TextPanel battle={battle} kept={kept} />
      </div>
      <TunePanel
        job={jobs.tuning}
        {...{ definition, tuning, form }}
        onChange={(next) => change({ tuning: next })}
      />
      <NextPanels
        party={useDeferredValue(party)}
        beside={[
          <PartyPanel key="party" party={party} form={form} />,
          <ProfilePanel key="profile" profile={party.profile} form={form} />,
        ]}
      />
      <SweepPanel
        job={jobs.sweep}
        party={party}
        sweep={sweep}
        onChange={(next) => change({ sweep: next })}
      />
      <BattlePanels definition={useDeferredValue(definition)} seed={seed} onChange={change} />
      <CodeSample
        source={sample}
        constants={{ policy }}
        prints={odds && `${odds.outcomes.won.toFixed(3)} ${odds.rounds.mean?.toFixed(2)}`}
      />
      <DocumentBar kept={kept} onDownload={() => download("battle.yaml", latestText(battle))} />
    </Page>
  );
}
