/** The roads of a fork. */
export const ROADS = 3;

/** What the clues to one fork can speak of. */
export interface Facts {
  readonly place: string;
  readonly person: string;
  /** The signs on the safe road, and on the two others. */
  readonly safe: string;
  readonly unsafe: readonly [string, string];
}

/** The clues that together name a fork's safe road, in the order in which they are told. */
export type Riddle = (facts: Facts) => readonly string[];

export const RIDDLES: readonly Riddle[] = [
  // Recall.
  ({ place, safe }) => [`At ${place}, the safe road is marked with the ${safe}.`],
  // Elimination.
  ({ place, unsafe }) =>
    unsafe.map((sign) => `At ${place}, nobody comes back from the road of the ${sign}.`),
  // Two facts to join.
  ({ place, person, safe }) => [
    `At ${place}, the safe road is marked with the badge of ${person}.`,
    `The badge of ${person} is the ${safe}.`,
  ],
  // A correction.
  ({ place, safe, unsafe }) => [
    `At ${place}, the safe road is marked with the ${unsafe[0]}.`,
    `What you were told of ${place} is out of date. Since the flood, take the road of the ${safe}.`,
  ],
];
