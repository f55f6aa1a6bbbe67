import { classicTable, loadTable, type SpawnTable } from "@oddsmith/room-spawner";
import { isRecord } from "@oddsmith/validation";
import { openSave, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type { KeptDocument } from "../../state/document/kept-document.js";
import type { DocumentKind } from "../../state/document/types.js";
import { documentHook } from "../../state/document/use-document.js";
import { restored, storedText, type Written, written } from "../../state/text/written.js";
import { readTable, textOf } from "./table/table-text.js";

export interface SweepSetup {
  /** The var to vary. Without one of that name, it is the table's first number. */
  readonly vary: string;
  readonly from: number;
  readonly to: number;
}

/** Everything that is stored, and that a link reproduces. */
export interface Setup {
  readonly table: Written<SpawnTable>;
  readonly seed: string;
  /** The length of the run whose odds are shown. */
  readonly rooms: number;
  readonly sweep: SweepSetup;
}

export const RUN_LENGTH = { min: 2, max: 100 };

const HEADER = { format: "oddsmith/web-rooms", version: 1 } as const;
const SETTINGS = { seed: "11", rooms: 10, sweep: { vary: "", from: 1, to: 10 } };

/** A link with no `format` is of the first version, which held the table as JSON. */
function withTableText(json: unknown): object {
  const { seed, table } = validate(z.strictObject({ seed: z.string(), table: z.unknown() }), json);
  return { ...HEADER, ...SETTINGS, seed, text: textOf(loadTable(table)) };
}

function load(json: unknown): Setup {
  const schema = z.looseObject({
    text: z.string(),
    draft: z.optional(z.string()),
    seed: z.string().check(z.maxLength(60)),
    rooms: z.int().check(z.gte(RUN_LENGTH.min), z.lte(RUN_LENGTH.max)),
    sweep: z.looseObject({ vary: z.string(), from: z.int(), to: z.int() }),
  });
  const save = isRecord(json) && !("format" in json) ? withTableText(json) : json;
  const { seed, rooms, sweep, ...text } = openSave(save, { ...HEADER, schema });
  return { table: restored(text, readTable), seed, rooms, sweep };
}

export const setupKind: DocumentKind<Setup> = {
  key: "oddsmith/rooms",
  example: () => ({ ...SETTINGS, table: written(textOf(classicTable), readTable) }),
  load,
  save: ({ table, ...settings }) => ({ ...HEADER, ...storedText(table), ...settings }),
  title: () => "table.yaml",
};

export const useSetup: () => [Setup, KeptDocument<Setup>] = documentHook(setupKind);
