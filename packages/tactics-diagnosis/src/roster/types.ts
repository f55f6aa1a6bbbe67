import type {
  AttributeName,
  Attributes,
  Foot,
  Player,
  StrategyFields,
  Vocabulary,
} from "@oddsmith/tactic";

/** A player as a squad file lists him. */
export interface SquadPlayer extends Player, Membership {
  readonly id: string;
  readonly positions: readonly string[];
  /** The positions or slots in the file that were not understood, as it writes them. */
  readonly unknownPositions?: readonly string[];
  readonly attributes: Attributes | Readonly<Record<string, number>>;
  readonly foot?: Foot;
}

/** The teams that a player belongs to. */
export interface Membership {
  readonly club?: string;
  /** His cell in the line-up, or `SUB` or `RES`. */
  readonly slot?: string;
  readonly nation?: string;
  /** As `slot`, in the national team. */
  readonly nationSlot?: string;
}

/** The players of one team or of many. Saved as JSON, it is a squad file. */
export interface Squad {
  readonly name?: string;
  /** In file order. */
  readonly players: readonly SquadPlayer[];
  /** How the table was understood, where the squad came from one. */
  readonly table?: TableReport;
}

/** Any players, a game's own objects included. A `Squad` is one. */
export interface Roster {
  readonly name?: string;
  readonly players: readonly (Player & Membership)[];
}

/** What a column can give, other than an attribute. */
export type PlayerField =
  | "id"
  | "name"
  | "positions"
  | "club"
  | "slot"
  | "nation"
  | "nationSlot"
  | "overall"
  | "foot"
  | "fitness"
  | "unavailable"
  | "season";

/** What a column can give. */
export type ColumnField = PlayerField | AttributeName;

/** The header of each field. Several headers give their mean, and `null` leaves a field out. */
export type ColumnMap = { readonly [Field in ColumnField]?: string | readonly string[] | null };

/** `ea` for FIFA and EA FC tables, `fm` for Football Manager's, and `own` for any other sheet. */
export type TableLayout = "ea" | "fm" | "own";

/** Something in a table that was passed over or changed, and that its author may want to know. */
export interface TableNote {
  /** Such as `skipped_row` or `unknown_position`. docs/squads.md lists them. */
  readonly code: string;
  /** From 1, as a spreadsheet counts. */
  readonly row: number;
  readonly message: string;
}

/** How a table was understood. */
export interface TableReport {
  readonly layout: TableLayout;
  /** The top of the scale, for each column whose header does not state its own. */
  readonly scale: number;
  /** The headers that each field was read from. */
  readonly columns: Readonly<Record<string, readonly string[]>>;
  readonly unused: readonly string[];
  readonly notes: readonly TableNote[];
}

/** For squads that cannot be understood unaided. A vocabulary adds attributes and positions. */
export interface SquadOptions extends Vocabulary<StrategyFields> {
  /** Fields that are left out are still found by their usual headers. */
  readonly columns?: ColumnMap;
  /** The top of the scale, such as 20. It wins over what the file states or suggests. */
  readonly scale?: number;
  /** Called now and then while a table's rows are read. */
  readonly onProgress?: (progress: { readonly phase: "reading"; readonly done: number }) => void;
}

/** A club or a nation in a squad. */
export interface TeamSummary {
  readonly name: string;
  readonly kind: "club" | "nation";
  /** How many players it has. */
  readonly size: number;
  /** How many of them have a cell in its line-up. */
  readonly starters: number;
}
