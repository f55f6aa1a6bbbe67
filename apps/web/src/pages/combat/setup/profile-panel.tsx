import { defineProfile, type Profile, type ProfileName } from "@oddsmith/combat-ai";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { type Form, FormFields } from "../../../ui/editor/form.js";
import { Segmented, SelectField, Slider } from "../../../ui/fields.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { RANGES, type SliderName } from "./ranges.js";

const MAIN: readonly SliderName[] = [
  "defWeight",
  "finisherWeight",
  "focusPenalty",
  "noise",
  "backLinePenalty",
  "distancePenalty",
];
const MORE: readonly SliderName[] = ["roundDecay", "phaseDecay", "minDefRange", "positionBonus"];

const NAMES: readonly ProfileName[] = ["simple", "standard", "boss"];
const PRESETS = NAMES.map((name) => ({ name, json: JSON.stringify(defineProfile(name)) }));

const REACHES = Array.from({ length: RANGES.reach.max }, (_, index) => String(index + 1));

/** What differs from the standard profile, which is all that the text need say. */
function unusualIn(profile: Profile): object {
  const standard = new Map(Object.entries(defineProfile()));
  const differs = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(standard.get(name));
  return Object.fromEntries(Object.entries(profile).filter(differs));
}

interface ProfilePanelProps {
  readonly profile: Profile;
  readonly form: Form;
}

export function ProfilePanel({ profile, form }: ProfilePanelProps): ReactNode {
  const text = useText(combatMessages).profile;
  const change = (changes: Partial<Profile>): void =>
    form.patch([["profile"], unusualIn({ ...profile, ...changes })]);
  const weights = Object.assign([0, 0, 0], profile.rankWeights);
  const slider = (name: SliderName): ReactNode => (
    <Slider
      key={name}
      label={text.settings[name]}
      value={profile[name]}
      onChange={(value) => change({ [name]: value })}
      {...RANGES[name]}
    />
  );
  const presets = (
    <Segmented
      label={text.presets}
      value={PRESETS.find(({ json }) => json === JSON.stringify(profile))?.name ?? ""}
      options={NAMES.map((value) => ({ value, label: text.names[value] }))}
      onChange={(name) => name && change(defineProfile(name))}
    />
  );
  return (
    <Panel title={text.title} actions={presets} className="combat-profile">
      <FormFields form={form}>
        <div className="fields">
          {" "}
          {MAIN.map(slider)}
          {text.ranks.map((label, rank) => (
            <Slider
              key={label}
              label={label}
              value={weights[rank] ?? 0}
              min={rank === 0 ? 1 : 0}
              max={100}
              onChange={(weight) => change({ rankWeights: weights.with(rank, weight) })}
            />
          ))}
        </div>
        <details>
          <summary className="small muted">{text.more}</summary>
          <div className="fields">
            {MORE.map(slider)}
            <SelectField
              label={text.reach}
              value={String(profile.reach ?? "")}
              options={["", ...REACHES].map((value) => ({ value, label: value || text.noLimit }))}
              onChange={(reach) => change({ reach: reach ? Number(reach) : null })}
            />
          </div>
        </details>
      </FormFields>
    </Panel>
  );
}
