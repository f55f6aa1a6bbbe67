import type { Modifier } from "../book/sheet.js";

/** A value, and the half of it that a hard success needs. */
export interface Rating {
  readonly full: number;
  readonly half: number;
}

/** Points that are spent, and can be restored up to where they started. */
export interface ResourceView {
  readonly starting: number;
  readonly current: number;
}

/** A sheet laid out for reading. */
export interface SheetView {
  /** Whether the book uses the built-in sheet. If not, show only items, flags and counters. */
  readonly isBuiltIn: boolean;
  readonly occupation: string | null;
  readonly spells: readonly string[];
  readonly characteristics: Readonly<Record<string, Rating>>;
  readonly resources: {
    readonly luck: ResourceView;
    readonly magicPoints: ResourceView;
    readonly mov: number;
  };
  /** Expert skills are those that the book's starting sheet lacks. */
  readonly skills: Readonly<
    Record<"common" | "combat" | "expert", Readonly<Record<string, Rating>>>
  >;
  readonly status: {
    /** The names of damage 0 to 4, from Healthy to Impaired. */
    readonly damageLevels: readonly string[];
    readonly damageTaken: number;
    readonly modifiers: readonly Modifier[];
  };
  readonly inventory: {
    readonly equipment: readonly string[];
    readonly weapons: readonly string[];
  };
  readonly flags: readonly string[];
  /** The counters that the author does not hide. */
  readonly counters: Readonly<Record<string, number>>;
}

/** What a player is told of a choice's dice before taking it. */
export interface ChoiceOdds {
  /** The d100 roll that it makes, if any. */
  readonly roll: {
    readonly skill: string;
    readonly hard: boolean;
    readonly opponent: number | null;
  } | null;
  /** The exact chance that its roll succeeds or wins. Null with no roll, or if refused. */
  readonly chance: number | null;
  /** The dice of its table, with each row's exact chance. Null with none, or if refused. */
  readonly dice: {
    readonly formula: string;
    /** `when` is the row's condition in words, or null for the row that takes the rest. */
    readonly rows: readonly { readonly when: string | null; readonly chance: number }[];
  } | null;
}

/** A list of tags for each paragraph of a text, and for each choice that shows, in order. */
export interface Tags {
  /** One list more than there are paragraphs holds the tags that come after the last. */
  readonly paragraphs: readonly (readonly string[])[];
  readonly choices: readonly (readonly string[])[];
}

/** What a player is shown of a position, beside its choices. */
export interface View {
  /** The page as it reads now, with a blank line between paragraphs. */
  readonly text: string;
  /** The notes that a story puts on its lines, such as who speaks. */
  readonly tags?: Tags;
  /** Whatever parts of a sheet the story has, such as `counters`. */
  readonly sheet?: Partial<SheetView>;
  /** For each choice that shows, in order. */
  readonly odds?: readonly Partial<ChoiceOdds>[];
}
