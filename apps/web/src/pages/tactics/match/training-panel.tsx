import { formationLabel } from "@oddsmith/tactics-diagnosis";
import { type ClubExperience, familiarityOf, recordTraining } from "@oddsmith/tactics-familiarity";
import { type ReactNode, useMemo } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { Slider } from "../../../ui/fields.js";
import { ChanceBars } from "../../../ui/figures.js";
import { Panel } from "../../../ui/page.js";
import { messages } from "../messages.js";

interface TrainingPanelProps {
  readonly club: ClubExperience;
  readonly facility: number;
  onFacility(facility: number): void;
  onTrained(club: ClubExperience): void;
}

export function TrainingPanel({
  club,
  facility,
  onFacility,
  onTrained,
}: TrainingPanelProps): ReactNode {
  const text = useText(messages);
  const rows = useMemo(
    () =>
      club.slots.flatMap((tactic, index) => {
        if (!tactic) return [];
        const label = `${text.slot(index + 1)} · ${formationLabel(tactic.formation)}`;
        return { key: label, label, chance: familiarityOf(club, tactic).overall };
      }),
    [club, text],
  );
  const train = (days: number): void => onTrained(recordTraining(club, { days, facility }));
  return (
    <Panel verb="run" title={text.trainingGround} className="tactics-training">
      <p className="muted small">{text.trainingIs}</p>
      <div className="well" role="status">
        {rows.length > 0 ? (
          <ChanceBars rows={rows} />
        ) : (
          <p className="small">{text.nothingToTrain}</p>
        )}
      </div>
      <Slider
        label={text.facility}
        value={facility}
        min={0.5}
        max={2}
        step={0.1}
        onChange={onFacility}
      />
      <div className="row">
        <Button variant="primary" disabled={rows.length === 0} onClick={() => train(7)}>
          {text.trainWeek}
        </Button>
        <Button disabled={rows.length === 0} onClick={() => train(1)}>
          {text.trainDay}
        </Button>
      </div>
    </Panel>
  );
}
