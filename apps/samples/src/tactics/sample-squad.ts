import type { Squad, SquadPlayer } from "@oddsmith/tactics-diagnosis/squad";

// biome-ignore format: the columns of the table below
const RATED = [
  "pace", "stamina", "strength", "aerial", "passing", "long_passing", "vision", "control",
  "dribbling", "crossing", "finishing", "long_shots", "movement", "tackling", "marking",
  "positioning", "composure", "work_rate", "gk_stopping", "gk_distribution", "gk_sweeping",
];

// biome-ignore format: one player a line, rated out of 100
const ROWS: readonly (readonly [name: string, positions: string, slot: string, ratings: number[]])[] = [
  ["Tito Barreiro",  "GK",      "GK",  [48, 38, 68, 44, 36, 34, 46, 26, 16, 15, 13, 15, 12, 15, 14, 20, 58, 66, 76, 70, 55]],
  ["Lauro Pimenta",  "LB LWB",  "LB",  [80, 80, 64, 62, 69, 62, 58, 70, 70, 76, 44, 52, 60, 71, 69, 70, 66, 83]],
  ["Anders Holmvik", "CB",      "LCB", [46, 64, 88, 86, 62, 58, 44, 56, 42, 38, 30, 36, 34, 79, 78, 77, 70, 66]],
  ["Yaw Ofosuhene",  "CB CDM",  "RCB", [70, 72, 79, 76, 69, 66, 52, 64, 55, 45, 32, 42, 38, 76, 74, 75, 72, 66]],
  ["Nuno Serrado",   "RB",      "RB",  [75, 77, 68, 66, 67, 60, 55, 67, 65, 68, 40, 46, 56, 73, 71, 71, 64, 66]],
  ["Bento Caravela", "CM CDM",  "LCM", [62, 82, 78, 70, 75, 73, 68, 72, 64, 58, 50, 64, 56, 77, 72, 78, 75, 83]],
  ["Ilyas Demirkol", "CM CAM",  "CM",  [64, 70, 58, 54, 84, 82, 85, 82, 76, 72, 64, 74, 70, 56, 50, 60, 81, 66]],
  ["Davi Aroeira",   "CM",      "RCM", [73, 88, 72, 68, 75, 70, 71, 75, 72, 64, 66, 72, 73, 69, 63, 68, 70, 100]],
  ["Kenji Morisaka", "LW LM",   "LW",  [90, 72, 52, 50, 72, 60, 70, 80, 85, 70, 73, 70, 75, 30, 26, 32, 70, 66]],
  ["Gael Fontoura",  "RW RM",   "RW",  [83, 76, 60, 56, 73, 67, 71, 77, 78, 82, 66, 66, 72, 38, 34, 40, 68, 66]],
  ["Mateus Rochedo", "ST",      "ST",  [69, 72, 85, 85, 66, 52, 62, 73, 67, 50, 80, 68, 81, 30, 24, 28, 76, 66]],
  ["Oskar Lindqvar", "GK",      "SUB", [55, 36, 62, 42, 44, 42, 50, 34, 18, 14, 12, 14, 11, 14, 13, 18, 54, 66, 69, 77, 68]],
  ["Ciro Valadão",   "CB",      "SUB", [79, 72, 72, 70, 64, 58, 46, 60, 52, 42, 28, 34, 34, 71, 69, 68, 62, 66]],
  ["Wesley Tamarin", "RWB RB LB", "SUB", [84, 84, 60, 56, 66, 58, 56, 68, 71, 72, 46, 50, 62, 64, 61, 62, 60, 83]],
  ["Idris Bamidele", "CDM CB",  "SUB", [60, 80, 82, 74, 70, 66, 60, 66, 58, 50, 40, 56, 46, 76, 73, 76, 70, 83]],
  ["Juca Meireles",  "CAM",     "SUB", [72, 62, 50, 48, 78, 72, 79, 81, 80, 70, 70, 76, 74, 34, 30, 36, 74, 50]],
  ["Paolo Venturin", "LM RM",   "SUB", [77, 80, 62, 56, 71, 66, 68, 72, 72, 74, 60, 62, 66, 52, 48, 52, 66, 83]],
  ["Zeca Faísca",    "ST RW",   "SUB", [91, 70, 58, 56, 62, 48, 58, 72, 75, 56, 74, 62, 76, 24, 20, 24, 64, 66]],
];

function toPlayer([name, positions, slot, ratings]: (typeof ROWS)[number]): SquadPlayer {
  const attributes = ratings.map((rating, index) => [RATED[index], rating / 100]);
  return {
    id: name,
    name,
    positions: positions.split(" "),
    attributes: Object.fromEntries(attributes),
    slot,
  };
}

/** A made-up side in a 4-3-3, with a slow center back and a quicker one on the bench. */
export const sampleSquad: Squad = { name: "Vale do Farol", players: ROWS.map(toPlayer) };
