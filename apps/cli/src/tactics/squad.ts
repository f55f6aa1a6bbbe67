import {
  listTeams,
  type SquadPlayer,
  selectTeam,
  type TableReport,
} from "@oddsmith/tactics-diagnosis/squad";
import { aboutFile } from "../files.js";
import type { JsonOption } from "../options.js";
import { indent, table, wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim, type Line, yellow } from "../terminal/text.js";
import { counted } from "../terminal/wording.js";
import type { SquadFileOptions } from "./options.js";
import { readSquadFile, readVocabularyFile } from "./squad-file.js";

/** As many attributes as fit beside a name in 80 columns. */
const SHOWN_ATTRIBUTES = 4;
const SHOWN_NOTES = 20;

const LAYOUTS = {
  ea: "a FIFA or EA FC table",
  fm: "a Football Manager export",
  own: "a squad sheet",
};

function drawPlayers(players: readonly SquadPlayer[]): Line[] {
  const rated = new Set(players.flatMap(({ attributes }) => Object.keys(attributes)));
  const shown = [...rated].slice(0, SHOWN_ATTRIBUTES);
  const rows = players.map((player) => {
    const { name, positions, unknownPositions = [], slot = "", attributes, unavailable } = player;
    const values = new Map<string, number>(Object.entries(attributes));
    const ratings = shown.map((attribute) => values.get(attribute)?.toFixed(2) ?? dim("-"));
    const absence = unavailable
      ? yellow(` (${unavailable === true ? "unavailable" : unavailable})`)
      : "";
    const unknown = unknownPositions.map((position) => yellow(` ${position}?`));
    return [[name, absence], [positions.join(" "), unknown], slot, ...ratings];
  });
  const hasSlots = players.some(({ slot }) => slot !== undefined);
  const header = ["name", "positions", hasSlots ? "slot" : "", ...shown].map(dim);
  const hidden = rated.size - shown.length;
  const more = hidden > 0 ? [dim(`Add --json for ${counted(hidden, "more attribute")}.`)] : [];
  return [...table([header, ...rows], "lllrrrr"), ...more];
}

function drawReport({ layout, scale, columns, unused, notes }: TableReport): Line[] {
  const taken = Object.entries(columns).map(([field, headers]) => [field, headers.join(" + ")]);
  const shownNotes = notes
    .slice(0, SHOWN_NOTES)
    .map(({ row, message }) => `Row ${row}: ${message}`);
  if (notes.length > SHOWN_NOTES) shownNotes.push(`…and ${notes.length - SHOWN_NOTES} more notes.`);
  return [
    "",
    bold(`Read as ${LAYOUTS[layout]}, rated out of ${scale}`),
    ...indent(table([[dim("field"), dim("from")], ...taken])),
    ...(unused.length > 0 ? wrap(`Unused: ${unused.join(", ")}.`).map(dim) : []),
    ...shownNotes.flatMap((note) => wrap(note)).map(yellow),
  ];
}

/** Runs `tactics squad`, which shows the players and then how their table was understood. */
export function showSquad(file: string | undefined, options: SquadFileOptions & JsonOption): void {
  const { team } = options;
  const all = readSquadFile(file, options, readVocabularyFile(options.vocabulary));
  const squad = team === undefined ? all : aboutFile(file ?? "sample", () => selectTeam(all, team));
  const clubs = listTeams(squad).filter(({ kind }) => kind === "club").length;
  const choice = `They play for ${counted(clubs, "club")}. Choose one, or a nation, with --team.`;
  report(options, squad, () => [
    [bold(squad.name ?? "Squad"), dim(`  ${counted(squad.players.length, "player")}`)],
    ...indent(drawPlayers(squad.players)),
    ...(squad.table ? drawReport(squad.table) : []),
    ...(clubs > 1 ? ["", choice] : []),
  ]);
}
