import type { EncounterKind } from "@oddsmith/combat-ai/encounter";
import type { ReactNode } from "react";
import type { KeptDocument } from "../../../state/document/kept-document.js";
import { useText } from "../../../state/language.js";
import { typed, type Written, written } from "../../../state/text/written.js";
import { patchYaml } from "../../../state/text/yaml.js";
import { WrittenPanel } from "../../../ui/editor/written-panel.js";
import { Segmented } from "../../../ui/fields.js";
import { combatMessages } from "../messages.js";
import { type Battle, battleText, readBattle } from "./battle.js";
import { ENEMIES, KINDS } from "./examples.js";
import { helpTopics } from "./help.js";
import type { Setup } from "./setup.js";

interface TextPanelProps {
  readonly battle: Written<Battle>;
  readonly kept: KeptDocument<Setup>;
}

/** The battle as its file, where moves are written. */
export function TextPanel({ battle, kept }: TextPanelProps): ReactNode {
  const text = useText(combatMessages).text;
  const enemies = JSON.stringify(battle.value.definition.enemies);
  const example = KINDS.find((kind) => !battle.draft && JSON.stringify(ENEMIES[kind]) === enemies);
  const withText = (next: string): Setup => ({
    ...kept.state().value,
    battle: written(next, readBattle),
  });

  const choose = (kind: EncounterKind): void => {
    const next = withText(
      patchYaml(battle.text, [
        [["kind"], kind],
        [["enemies"], ENEMIES[kind]],
      ]),
    );
    // Enemies of the visitor's own are set aside first.
    if (example) kept.edit(() => next);
    else kept.open(next);
  };

  const kinds = (
    <Segmented
      label={text.kind}
      value={example ?? ""}
      options={KINDS.map((value) => ({ value, label: text.kinds[value] }))}
      onChange={(kind) => kind && choose(kind)}
    />
  );
  return (
    <WrittenPanel
      title={text.title}
      actions={kinds}
      labels={text.labels}
      file="battle.yaml"
      written={battle}
      findings={battle.value.findings}
      help={useText(helpTopics)}
      onType={(next) =>
        kept.edit((old) => ({ ...old, battle: typed(old.battle, next, readBattle) }))
      }
      onOpen={(content, name) => kept.open(withText(battleText(content, name)))}
    />
  );
}
