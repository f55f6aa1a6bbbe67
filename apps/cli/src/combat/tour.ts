import { createRng, explainPick, loadParty, pickOdds, pickTarget } from "@oddsmith/combat-ai";
import { sampleParty } from "@oddsmith/samples/combat";
import type { TourStop } from "../tour-stop.js";
import { drawOdds } from "./draw-odds.js";

export function combatStop(seed: string): TourStop {
  const { targets, targeting } = loadParty(sampleParty);
  const explanation = explainPick(pickTarget(targets, targeting, { rng: createRng(seed) }));
  const { picked, candidates } = explanation;
  const rank = candidates.find(({ id }) => id === picked)?.rank;
  return {
    package: "combat-ai",
    headline: "whom an enemy attacks, why, and the exact odds",
    result: { picked, odds: pickOdds(targets, targeting) },
    lines: [
      ...drawOdds(explanation),
      `This time it attacks the ${picked}, ranked ${rank} after noise.`,
    ],
    next: "combat tune --target tank --share 30%",
  };
}
