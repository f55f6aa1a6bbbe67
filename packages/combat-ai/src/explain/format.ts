import { formatChance } from "@oddsmith/chance/format";
import { own, printable } from "@oddsmith/validation";
import { reject } from "../guards.js";
import type {
  Candidate,
  Exclusion,
  OddsExplanation,
  PickExplanation,
  RankedCandidate,
} from "./explain.js";

const REASONS: Readonly<Record<string, string>> = {
  defeated: "has no HP",
  fled: "has fled",
  untargetable: "is untargetable",
  out_of_reach: "is out of reach",
  taunt: "is covered by a taunt",
};

function formatPoints(points: number): string {
  return String(Number(points.toFixed(1)));
}

function formatTerms(terms: Readonly<Record<string, number>>): string {
  const counted = Object.entries(terms).filter(([, points]) => points !== 0);
  const parts = counted.map(([name, points]) => `${name} ${formatPoints(points)}`);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

function formatCandidate({ id, chance, score, terms }: Candidate): string {
  return `${id}: ${formatChance(chance)}, score ${formatPoints(score)}${formatTerms(terms)}`;
}

function formatRanked({ rank, id, chance, total, terms, noise }: RankedCandidate): string {
  return `${rank}. ${formatCandidate({ id, chance, score: total, terms: { ...terms, noise } })}`;
}

function formatPick({ picked, pickBy, candidates }: PickExplanation): string[] {
  const chosen = candidates.find(({ id }) => id === picked);
  if (!chosen) return [];
  if (pickBy === "weight") {
    return [`Picked ${chosen.id}, in proportion to its score.`, ...candidates.map(formatCandidate)];
  }
  const odds = formatChance(chosen.rankChance, 0);
  const headline = `Picked ${chosen.id}: rank ${chosen.rank} is chosen ${odds} of the time.`;
  return [headline, ...[...candidates].sort((a, b) => a.rank - b.rank).map(formatRanked)];
}

/** Says in English why a target was left out, as in "Mira is out of reach." */
export function formatExclusion(exclusion: Exclusion): string {
  if (typeof exclusion?.reason !== "string") reject(["exclusion"], "an exclusion", exclusion);
  const { id, reason } = exclusion;
  return printable(`${id} ${own(REASONS, reason) ?? `is left out: ${reason}`}.`);
}

/** An explanation as lines of English. */
export function formatExplanation(explanation: OddsExplanation | PickExplanation): string {
  if (!Array.isArray(explanation?.candidates) || !Array.isArray(explanation.excluded)) {
    reject(["explanation"], "the result of explainPick or explainOdds", explanation);
  }
  const { candidates, excluded }: OddsExplanation = explanation;
  const lines = "picked" in explanation ? formatPick(explanation) : candidates.map(formatCandidate);
  if (candidates.length === 0) lines.push("No target is eligible.");
  return [...lines.map(printable), ...excluded.map(formatExclusion)].join("\n");
}
