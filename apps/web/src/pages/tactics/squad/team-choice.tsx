import type { TeamSummary } from "@oddsmith/tactics-diagnosis/squad";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Segmented, TextField } from "../../../ui/fields.js";
import { messages } from "../messages.js";
import { useSearch } from "./use-search.js";

interface TeamChoiceProps {
  readonly teams: readonly TeamSummary[];
  readonly chosen: string | undefined;
  onChoose(name: string): void;
}

const SHOWN_TEAMS = 9;

export function TeamChoice({ teams, chosen = "", onChoose }: TeamChoiceProps): ReactNode {
  const text = useText(messages);
  const { search, setSearch, shown, hidden } = useSearch(teams, SHOWN_TEAMS);
  const options = shown.map(({ name, kind }) => ({
    value: name,
    label: kind === "nation" ? text.nation(name) : name,
  }));
  return (
    <>
      <TextField label={text.searchTeams(teams.length)} value={search} onChange={setSearch} />
      {shown.length === 0 ? (
        <p className="muted small">{text.nothingFound}</p>
      ) : (
        <Segmented label={text.team} value={chosen} options={options} onChange={onChoose} />
      )}
      {hidden > 0 && <p className="muted small">{text.andMore(hidden)}</p>}
    </>
  );
}
