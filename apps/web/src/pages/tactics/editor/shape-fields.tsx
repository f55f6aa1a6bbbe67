import { formationLabel, type Identity, PRESETS } from "@oddsmith/tactics-diagnosis";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { SelectField } from "../../../ui/fields.js";
import type { Desk } from "../club/use-desk.js";
import { isPreset, withFormation, withPreset } from "../draft.js";
import { locales, messages } from "../messages.js";
import { useTrial } from "./use-trial.js";

const FORMATIONS = ["4-3-3", "4-4-2", "4-2-3-1", "4-1-2-1-2", "4-1-4-1", "3-5-2", "3-4-3", "5-4-1"];
const IDENTITIES = Object.keys(PRESETS) as Identity[];

/** The two quick starts: a whole preset, or only a shape. */
export function ShapeFields({ desk }: { readonly desk: Desk }): ReactNode {
  const text = useText(messages);
  const locale = useText(locales);
  const { draft, edit, pool } = desk;
  const tryOut = useTrial(desk);
  const shape = formationLabel(draft.formation);
  const preset = IDENTITIES.find((id) => isPreset(draft, PRESETS[id]));
  return (
    <div className="tactics-shape-fields">
      <SelectField<Identity | "">
        hideLabel
        label={text.preset}
        value={preset ?? ""}
        options={[
          { value: "", label: `${text.preset}…` },
          ...IDENTITIES.map((id) => ({ value: id, label: locale.messages[id].title })),
        ]}
        onChange={(id) => id && edit(withPreset(draft, PRESETS[id], pool))}
      />
      <SelectField
        hideLabel
        label={text.formation}
        value={shape}
        options={[...new Set([...FORMATIONS, shape])].map((value) => ({ value, label: value }))}
        onChange={(digits) => tryOut((from) => withFormation(from, digits, pool))}
      />
    </div>
  );
}
