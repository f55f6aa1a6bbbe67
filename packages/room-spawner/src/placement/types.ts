/** A position, in the game's own units. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The room's extent from (0, 0). Enemies start at least `margin` from each wall. */
export interface RoomSize {
  readonly width: number;
  readonly height: number;
  /** Defaults to 0. */
  readonly margin?: number;
}

/** A circle around its point, or a rectangle whose least corner is its point. */
export type Zone =
  | (Point & { readonly radius: number })
  | (Point & { readonly width: number; readonly height: number });

/** Where enemies may stand. */
export interface Placement {
  /** The least distance between the positions of two living enemies. */
  readonly spacing?: number;
  /** Where nobody spawns, such as around doors and the player. */
  readonly keepOut?: readonly Zone[];
  /** The only spots to use, one living enemy on each. */
  readonly tiles?: readonly Point[];
  /** How many random spots to try for each enemy. Defaults to 100. Tiles are all tried. */
  readonly attempts?: number;
}

/** Placement for one call. Its zones add to the table's, and its other fields replace them. */
export interface PlacementOptions extends Placement {
  /** Asks the game's own map about a spot that passes every other test. */
  readonly canPlace?: (point: Point, type: string) => boolean;
}
