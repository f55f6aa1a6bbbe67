import type { CharacterSheet, ResourceView } from "@oddsmith/gamebook-agent";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Track } from "../../../ui/figures.js";
import { Panel } from "../../../ui/page.js";
import { playMessages } from "./messages.js";
import { useWording } from "./use-wording.js";

export function SheetPanel({ sheet }: { readonly sheet: CharacterSheet }): ReactNode {
  const text = useText(playMessages).sheet;
  const wording = useWording();
  const { isBuiltIn, info, status, resources, skills, inventory } = sheet;
  const worstDamage = status.damageLevels.length - 1;
  const groups = [sheet.characteristics, skills.common, skills.combat, skills.expert];
  const ratings = (isBuiltIn ? groups : []).flatMap((group) => Object.entries(group));
  const lists = {
    [text.items]: [...inventory.equipment, ...inventory.weapons],
    [text.spells]: sheet.magic.spells,
    [text.modifiers]: status.modifiers.map(wording.modifier),
  };

  const held = [...Object.keys(sheet.counters), ...Object.values(lists).flat()];
  if (!isBuiltIn && held.length === 0) return null;

  const gauge = (label: string, pool: ResourceView, shown = `${pool.current}/${pool.starting}`) => (
    <div>
      <dt>{label}</dt>
      <dd>
        {shown}
        <Track share={pool.current / (pool.starting || 1)} />
      </dd>
    </div>
  );
  const health = { starting: worstDamage, current: worstDamage - status.damageTaken };
  const occupation = isBuiltIn && (
    <span className="pill book-name" data-tone={info.occupation === null ? "neutral" : "run"}>
      {info.occupation ?? text.noOccupation}
    </span>
  );
  return (
    <Panel title={text.title} actions={occupation}>
      <dl className="book-gauges" data-tone="run">
        {isBuiltIn && gauge(text.health, health, text.damageLevels[status.damageTaken])}
        {isBuiltIn && gauge(text.luck, resources.luck)}
        {isBuiltIn && gauge(text.magic, resources.magicPoints)}
        {Object.entries(sheet.counters).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <dl className="book-ratings small">
        {ratings.map(([name, { full }]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{full}</dd>
          </div>
        ))}
      </dl>
      {Object.entries(lists)
        .filter(([, names]) => names.length > 0)
        .map(([label, names]) => (
          <p key={label} className="small">
            <span className="muted">{label}:</span> {names.join(", ")}
          </p>
        ))}
    </Panel>
  );
}
