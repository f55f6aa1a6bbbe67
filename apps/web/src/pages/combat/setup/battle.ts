import {
  createEncounter,
  type Encounter,
  type EncounterDefinition,
  ignoredFields,
} from "@oddsmith/combat-ai/encounter";
import { type Document, loadDocument } from "@oddsmith/documents";
import { parseJson } from "@oddsmith/documents/json";
import { parseYaml } from "@oddsmith/documents/yaml";
import { fail, isRecord } from "@oddsmith/validation";
import type { LineProblem } from "../../../state/text/problems.js";
import { toYaml } from "../../../state/text/yaml.js";
import { ENEMY_LIMIT, PARTY_LIMIT } from "./ranges.js";

/** What the page's text gives. */
export interface Battle {
  /** The fight. A wild one is the first hero's alone. */
  readonly definition: EncounterDefinition;
  /** Every hero before the enemies, with all defaults filled in. */
  readonly party: Encounter;
  readonly findings: readonly LineProblem[];
}

function refuseAbove(limit: number, side: "players" | "enemies", party: Encounter): void {
  if (party[side].length <= limit) return;
  fail("limit_exceeded", [side], `This page takes up to ${limit}. The command line takes more.`);
}

function battleIn(document: Document): Battle {
  return loadDocument(document, (json) => {
    const written = json as EncounterDefinition;
    const isWild = isRecord(json) && json.kind === "wild";
    const party = createEncounter(isWild ? { ...written, kind: "group" } : written, { seed: 1 });
    refuseAbove(PARTY_LIMIT, "players", party);
    refuseAbove(ENEMY_LIMIT, "enemies", party);
    const definition = isWild ? { ...written, players: written.players.slice(0, 1) } : written;
    const findings = ignoredFields(createEncounter(definition, { seed: 1 })).map(
      (field): LineProblem => ({
        code: "ignored_field",
        severity: "warning",
        path: [],
        message: `The battle does not read ${field}.`,
      }),
    );
    return { definition, party, findings };
  });
}

export function readBattle(text: string): Battle {
  return battleIn(parseYaml(text, ([key]) => key === "id" || key === "playerId"));
}

/** A battle's file as the page's text. JSON is checked first, so that a problem has its own line. */
export function battleText(content: string, name: string): string {
  if (!/\.json$/i.test(name)) return content;
  const document = parseJson(content);
  battleIn(document);
  return toYaml(document.value);
}

/** The recent hits on each hero, by name. A battle's file has no place for them. */
export type Hits = Encounter["recentTargets"];

export function withHits(encounter: Encounter, hits: Hits): Encounter {
  const ids = encounter.players.map(({ playerId }) => playerId);
  const taken = Object.entries(hits).filter(([id, count]) => count > 0 && ids.includes(id));
  return taken.length > 0 ? { ...encounter, recentTargets: Object.fromEntries(taken) } : encounter;
}

/** The battle to predict. Only one that has begun can hold hits, and so has rolled its initiative. */
export function fightOf(
  definition: EncounterDefinition,
  hits: Hits,
  seed: string,
): EncounterDefinition {
  const start = createEncounter(definition, { seed });
  const hit = withHits(start, hits);
  return hit === start ? definition : hit;
}
