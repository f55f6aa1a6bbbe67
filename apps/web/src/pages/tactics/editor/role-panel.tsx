import { PITCH, ROLE_AXES, ROLES, type RoleAxes, type RoleName } from "@oddsmith/tactics-diagnosis";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { type Option, SelectField } from "../../../ui/fields.js";
import { Panel } from "../../../ui/page.js";
import type { Desk } from "../club/use-desk.js";
import { fill, freeCell, withMove, withoutSlot, withSlot } from "../draft.js";
import { messages } from "../messages.js";
import { vocabularies } from "../vocabulary.js";

interface RolePanelProps {
  readonly desk: Desk;
  readonly selected: number;
  onSelect(index: number): void;
}

const KEEPER_AXES = ["distribution", "sweeping", "claiming"] as const;
const OUTFIELD_AXES = [
  "duty",
  "lateral",
  "depth",
  "on_ball",
  "engage",
  "cover",
  "recovery",
] as const;
const ROLE_NAMES = Object.keys(ROLES) as RoleName[];
const CELLS = Object.values(PITCH).map(({ cell }) => ({ value: cell, label: cell }));

export function RolePanel({ desk, selected, onSelect }: RolePanelProps): ReactNode {
  const text = useText(messages);
  const words = useText(vocabularies);
  const { draft, edit, squad } = desk;
  const { cell = "GK", role, player } = draft.formation[selected] ?? {};
  const axes: RoleAxes = typeof role === "string" ? ROLES[role] : (role ?? {});
  const setRole = (next: RoleName | RoleAxes | undefined): void =>
    edit(withSlot(draft, selected, { role: next }));

  const inGoal = cell === "GK";
  const fitting = ROLE_NAMES.filter(
    (name) => name === role || "sweeping" in ROLES[name] === inGoal,
  );
  const roles: Option<RoleName | "none" | "custom">[] = [
    { value: "none", label: text.noRole },
    ...fitting.map((name) => ({ value: name, label: words.role(name) })),
    { value: "custom", label: text.customRole },
  ];
  const unnamed = { none: undefined, custom: axes };

  const isLast = draft.formation.length <= 1;
  const newCell = freeCell(draft);
  const addPosition = (): void => {
    if (!newCell) return;
    edit({ ...draft, formation: fill([...draft.formation, { cell: newCell }], squad.value) });
    onSelect(draft.formation.length);
  };

  return (
    <Panel title={player?.name ?? text.vacant} className="tactics-role-panel">
      <div className="tactics-role-choice">
        <SelectField
          label={text.position}
          value={cell}
          options={CELLS}
          onChange={(to) => edit(withMove(draft, selected, to))}
        />
        <SelectField
          label={text.role}
          value={typeof role === "object" ? "custom" : (role ?? "none")}
          options={roles}
          onChange={(name) => setRole(name === "none" || name === "custom" ? unnamed[name] : name)}
        />
      </div>
      <div className="fields">
        {(inGoal ? KEEPER_AXES : OUTFIELD_AXES).map((axis) => (
          <SelectField<string>
            key={axis}
            label={words.name(axis)}
            value={axes[axis] ?? ""}
            options={[
              { value: "", label: text.byDefault },
              ...ROLE_AXES[axis].map((value) => ({ value, label: words.value(axis, value) })),
            ]}
            onChange={(value) => {
              const { [axis]: _, ...others } = axes;
              setRole(value === "" ? others : { ...others, [axis]: value });
            }}
          />
        ))}
      </div>
      <p className="muted small">{text.rolesStay}</p>
      <div className="row">
        <Button aria-disabled={!newCell} onClick={addPosition}>
          {text.addPosition}
        </Button>
        <Button
          variant="quiet"
          aria-disabled={isLast}
          onClick={() => isLast || edit(withoutSlot(draft, selected))}
        >
          {text.removePosition}
        </Button>
      </div>
    </Panel>
  );
}
