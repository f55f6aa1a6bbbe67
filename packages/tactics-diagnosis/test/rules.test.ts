import { describe, expect, it } from "vitest";
import { diagnose, formatInsight, RULES } from "../src/index.js";
import { en } from "../src/locales/en.js";
import { ptBR } from "../src/locales/pt-br.js";
import { formationCases } from "./cases/formation.js";
import { rolesCases } from "./cases/roles.js";
import { squadCases } from "./cases/squad.js";
import { strategyCases } from "./cases/strategy.js";
import { insightsOf, league } from "./tactics.js";

const CASES = { ...strategyCases, ...formationCases, ...rolesCases, ...squadCases };

describe.each(Object.keys(RULES))("%s", (code) => {
  const raised = () => insightsOf(CASES[code][0], { league }).find((found) => found.code === code);

  it("is raised, with evidence", () => {
    const { fields, slots, values } = raised().evidence;
    expect([...Object.keys(fields), ...slots, ...Object.keys(values)]).not.toEqual([]);
  });

  it("is not raised by a near miss", () => {
    const mentioned = Object.values(diagnose(CASES[code][1], { league })).flat();
    expect(mentioned.map((entry) => entry.code)).not.toContain(code);
  });

  it("has clear text in English and Portuguese", () => {
    const [english, portuguese] = [en, ptBR].map((locale) => formatInsight(raised(), locale));
    expect(english.explanation).not.toBe(portuguese.explanation);
    for (const { explanation, layer, evidence } of [english, portuguese]) {
      expect(explanation).toMatch(/^\p{Lu}.{20,}\.$/u);
      expect(explanation).not.toMatch(/undefined|NaN|\(\)| [ .,]/);
      const named = layer === "squad" ? evidence.players : [];
      for (const { name } of named) expect(explanation).toContain(name);
    }
  });
});
