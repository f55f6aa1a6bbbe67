import { sampleSquad } from "@oddsmith/samples/tactics";
import {
  diagnose,
  formatDiagnosis,
  formationSlots,
  PRESETS,
  type Slot,
  type Tactic,
} from "@oddsmith/tactics-diagnosis";
import { en } from "@oddsmith/tactics-diagnosis/en";
import { fillLineUp, type Roster } from "@oddsmith/tactics-diagnosis/squad";
import { createExperience, explainFamiliarity, recordMatch } from "@oddsmith/tactics-familiarity";
import type { Engine } from "json-rules-engine";
import type { Benchmark, Measurement } from "../benchmark.js";
import { nanoseconds, timeRatio } from "../measures.js";
import { createPeer, factsOf } from "./rules-engine-peer.js";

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

/** Odd shapes under every blend of two presets, which is where contradictions come from. */
function blends(): SlotTactic[] {
  const strategies = presets.flatMap((first) =>
    presets.map((second) => ({ ...first.strategy, ...second.strategy })),
  );
  return strategies.map((strategy, index) => ({
    formation: formationSlots(SHAPES[index % SHAPES.length] ?? ""),
    strategy,
  }));
}

async function assertSameCodes(peer: Engine, tactic: SlotTactic): Promise<void> {
  const { conflicts, weaknesses, strengths, superseded, skipped } = diagnose(tactic);
  const raised = [...conflicts, ...weaknesses, ...strengths, ...superseded].map(({ code }) => code);
  const { events } = await peer.run(factsOf(tactic));
  const decided = events.filter(({ type }) => !skipped.some(({ code }) => code === type));
  const ours = [...new Set(raised)].sort().join();
  const theirs = decided
    .map(({ type }) => type)
    .sort()
    .join();
  if (ours !== theirs) throw new Error(`We found ${ours}; the peer found ${theirs}.`);
}

/** One call diagnoses all twelve presets. */
async function againstPeer(): Promise<Measurement> {
  const peer = createPeer();
  const tactics = presets.map(withSquad);
  for (const tactic of [...tactics, ...blends()]) await assertSameCodes(peer, tactic);
  const facts = tactics.map(factsOf);
  const runPeer = async (): Promise<void> => {
    for (const each of facts) await peer.run(each);
  };
  return timeRatio(runPeer, () => tactics.map((tactic) => diagnose(tactic)));
}

/** What an editor does at each change: the diagnosis in words, and explained familiarity. */
function editor(): () => unknown {
  const tactic = withSquad(PRESETS.gegenpress);
  const experience = recordMatch(createExperience("benchmark"), tactic);
  let crosses = 0;
  return () => {
    crosses = (crosses + 1) % 101;
    const edited = { ...tactic, strategy: { ...tactic.strategy, crosses } };
    return [formatDiagnosis(diagnose(edited), en), explainFamiliarity(experience, edited)];
  };
}

/** The sample squad, and weaker copies of its players. None has an `overall` to save work. */
function fortyPlayers(): Roster {
  const { players } = sampleSquad;
  const copies = [1, 0.97, 0.94].flatMap((share) =>
    players.map(({ name, positions, attributes }) => {
      const scaled = Object.entries(attributes).map(([key, value]) => [key, value * share]);
      return { id: `${name} ${share}`, name, positions, attributes: Object.fromEntries(scaled) };
    }),
  );
  return { players: copies.slice(0, 40) };
}

function pickEleven(): Promise<Measurement> {
  const squad = fortyPlayers();
  const { formation, strategy } = PRESETS.gegenpress;
  const pick = (): unknown =>
    formatDiagnosis(diagnose({ formation: fillLineUp(formation, squad), strategy }), en);
  return timeRatio(pick, editor());
}

export const diagnosisBenchmarks: readonly Benchmark[] = [
  {
    id: "tactics/diagnose-full",
    work: "All four layers with a squad, against json-rules-engine given ready-made facts",
    unit: "x",
    target: { atLeast: 10 },
    measure: againstPeer,
  },
  {
    id: "tactics/one-edit",
    work: "Diagnosis in words and explained familiarity for one edit, with a squad",
    unit: "ms",
    target: { atMost: 2 },
    measure: async () => ({ value: (await nanoseconds(editor())) / 1e6 }),
  },
  {
    id: "tactics/pick-eleven",
    work: "Time to pick an eleven from 40 players and diagnose it in words, over one edit",
    unit: "x",
    target: { atMost: 5 },
    measure: pickEleven,
  },
];
