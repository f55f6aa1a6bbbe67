import type { EncounterDefinition } from "@oddsmith/combat-ai/encounter";
import { memo, type ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { TextField } from "../../../ui/fields.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import type { Setup } from "../setup/setup.js";
import { Arena } from "./arena.js";
import { BattleControls } from "./battle-controls.js";
import { ChoicePanel } from "./choice-panel.js";
import { battleMessages } from "./messages.js";
import { useBattle } from "./use-battle.js";

interface BattlePanelsProps extends Pick<Setup, "seed"> {
  readonly definition: EncounterDefinition;
  onChange(changes: Partial<Setup>): void;
}

export const BattlePanels: (props: BattlePanelsProps) => ReactNode = memo(
  ({ definition, seed, onChange }: BattlePanelsProps) => {
    const text = useText(battleMessages);
    const { value: battle, error } = useBattle(definition, seed);
    return (
      <div className="pair">
        <Panel verb="run" title={text.title} className="combat-battle">
          {battle ? (
            <>
              <Arena encounter={battle.encounter} next={battle.next} />
              <BattleControls battle={battle} />
              {battle.fault && <Notice title={text.failed} detail={battle.fault} />}
            </>
          ) : (
            <Notice title={text.failed} detail={error} />
          )}
          <div className="combat-seed">
            <TextField
              label={text.seed}
              value={seed}
              onChange={(value) => onChange({ seed: value })}
            />
            <Button onClick={battle?.restart}>{text.restart}</Button>
            <p className="small muted">{text.note}</p>
          </div>
        </Panel>
        {battle && (
          <ChoicePanel encounter={battle.encounter} events={battle.events} next={battle.next} />
        )}
      </div>
    );
  },
);
