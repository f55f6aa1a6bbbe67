import { sampleSquad } from "@oddsmith/demo/tactics";
import {
  type Cell,
  diagnose,
  formatDiagnosis,
  formationSlots,
  PRESETS,
  type Slot,
  type Tactic,
} from "@oddsmith/tactics-diagnosis";
import { en } from "@oddsmith/tactics-diagnosis/en";
import { fillLineUp } from "@oddsmith/tactics-diagnosis/squad";
import { createExperience, explainFamiliarity, recordMatch } from "@oddsmith/tactics-familiarity";
import type { Benchmark, Measurement } from "../benchmark.js";
import { nanoseconds, timeRatio } from "../measures.js";
import { createPeer, factsOf, PEER_CODES } from "./rules-engine-peer.js";

type SlotTactic = Tactic & { readonly formation: readonly Slot[] };

const SHAPES = [
  "4-3-3",
  "3-5-2",
  "4-1-2-1-2",
  "4-4-1",
  "2-4-4",
  "5-5-0",
  "5-0-5",
  "6-3-1",
  "2-7-1",
];
const presets = Object.values(PRESETS);

function withSquad({ formation, strategy }: SlotTactic): SlotTactic {
  return { formation: fillLineUp(formation, sampleSquad), strategy };
}

function withoutRoles({ formation, strategy }: SlotTactic): SlotTactic {
  return { formation: formation.map(({ cell }) => ({ cell })), strategy };
}

function factsFor({ formation, strategy }: SlotTactic): Record<string, unknown> {
  return factsOf(
    formation.map(({ cell }) => cell as Cell),
    strategy,
  );
}

/** Every shape under every blend of two presets, which is where contradictions come from. */
async function assertSameCodes(): Promise<void> {
  const peer = createPeer();
  const blends = presets.flatMap((first) =>
    presets.map((second) => ({ ...first.strategy, ...second.strategy })),
  );
  const mixed = blends.map((strategy, index) => ({
    formation: formationSlots(SHAPES[index % SHAPES.length] ?? ""),
    strategy,
  }));
  for (const tactic of [...presets.map(withSquad), ...mixed]) {
    const { conflicts, weaknesses, strengths, superseded } = diagnose(tactic);
    const raised = [...conflicts, ...weaknesses, ...strengths, ...superseded];
    const ours = PEER_CODES.filter((code) => raised.some((found) => found.code === code));
    const { events } = await peer.run(factsFor(tactic));
    const theirs = PEER_CODES.filter((code) => events.some(({ type }) => type === code));
    if (ours.join() !== theirs.join()) throw new Error(`We found ${ours}; the peer, ${theirs}.`);
  }
}

/** One call diagnoses all twelve presets. */
async function againstPeer(prepare: (tactic: SlotTactic) => SlotTactic): Promise<Measurement> {
  await assertSameCodes();
  const peer = createPeer();
  const tactics = presets.map(prepare);
  const facts = tactics.map(factsFor);
  const runPeer = async (): Promise<void> => {
    for (const each of facts) await peer.run(each);
  };
  return timeRatio(runPeer, () => tactics.map((tactic) => diagnose(tactic)));
}

async function oneEdit(): Promise<Measurement> {
  const tactic = withSquad(PRESETS.gegenpress);
  const experience = recordMatch(createExperience("benchmark"), tactic);
  let crosses = 0;
  const time = await nanoseconds(() => {
    crosses = (crosses + 1) % 101;
    const edited = { ...tactic, strategy: { ...tactic.strategy, crosses } };
    return [formatDiagnosis(diagnose(edited), en), explainFamiliarity(experience, edited)];
  });
  return { value: time / 1e6 };
}

export const diagnosisBenchmarks: readonly Benchmark[] = [
  {
    id: "tactics/diagnose",
    work: "Strategy and formation with evidence, against json-rules-engine on the same rules",
    unit: "x",
    target: { atLeast: 25 },
    measure: () => againstPeer(withoutRoles),
  },
  {
    id: "tactics/diagnose-full",
    work: "All four layers with a squad, against json-rules-engine on the first two only",
    unit: "x",
    target: { atLeast: 25 },
    measure: () => againstPeer(withSquad),
  },
  {
    id: "tactics/one-edit",
    work: "Diagnosis in words and explained familiarity for one edit, with a squad",
    unit: "ms",
    target: { atMost: 2 },
    measure: oneEdit,
  },
];
