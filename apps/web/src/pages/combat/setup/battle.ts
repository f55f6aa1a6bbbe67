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

function withFirstHero({ players, recentTargets = {}, ...rest }: EncounterDefinition) {
  const hits = Object.entries(recentTargets).filter(([id]) => id === players[0]?.playerId);
  return { ...rest, players: players.slice(0, 1), recentTargets: Object.fromEntries(hits) };
}

function battleIn(document: Document): Battle {
  return loadDocument(document, (json) => {
    const written = json as EncounterDefinition;
    const isWild = isRecord(json) && json.kind === "wild";
    const party = createEncounter(isWild ? { ...written, kind: "group" } : written, { seed: 1 });
    refuseAbove(PARTY_LIMIT, "players", party);
    refuseAbove(ENEMY_LIMIT, "enemies", party);
    const definition = isWild ? withFirstHero(written) : written;
    const findings = ignoredFields(isWild ? createEncounter(definition, { seed: 1 }) : party).map(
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
