import { ATTRIBUTES, type Attribute } from "@oddsmith/tactic";
import type { Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { PLAYER_LIMIT, SCALE_LIMIT } from "./limits.js";
import { COLUMN_FIELDS } from "./table/columns.js";
import type { SquadOptions } from "./types.js";

/** A player as a squad file may write him. */
export interface PlayerEntry {
  readonly id?: string | number;
  readonly name: string;
  readonly positions?: string | readonly string[];
  readonly attributes?: { readonly [Name in Attribute]?: number | null };
  readonly club?: string;
  readonly slot?: string;
  readonly nation?: string;
  readonly nationSlot?: string;
}

export interface SquadFile {
  readonly name?: string;
  readonly scale?: number;
  readonly players: readonly PlayerEntry[];
}

const scale = () => z.optional(z.number().check(z.gte(1), z.lte(SCALE_LIMIT)));
const text = () => z.string().check(z.minLength(1));
const textOrList = () => z.union([z.string(), z.array(z.string())]);

function keyed<T>(keys: readonly string[], value: Schema<T>) {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, z.nullish(value)])));
}

export function playersSchema(): Schema<readonly PlayerEntry[]> {
  const player = z.strictObject({
    id: z.optional(z.union([text(), z.number()])),
    name: text(),
    positions: z.optional(textOrList()),
    attributes: z.optional(keyed(ATTRIBUTES, z.number())),
    club: z.optional(text()),
    slot: z.optional(z.string()),
    nation: z.optional(text()),
    nationSlot: z.optional(z.string()),
  });
  return z.array(player).check(z.minLength(1), z.maxLength(PLAYER_LIMIT));
}

export function squadSchema(): Schema<SquadFile> {
  return z.strictObject({
    $schema: z.optional(z.string()),
    name: z.optional(z.string()),
    scale: scale(),
    players: playersSchema(),
    // A squad that was read from a table may be saved as it is.
    table: z.optional(z.looseObject({})),
  });
}

export function optionsSchema(): Schema<SquadOptions> {
  const columns = z.optional(keyed(COLUMN_FIELDS, textOrList()));
  return z.strictObject({ columns, scale: scale() });
}
