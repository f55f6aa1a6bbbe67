/** A page's name or number. `12` and `"12"` are the same page. */
export type PageId = string | number;

/** A number, or a formula such as `2d6 + skill`. */
export type Amount = number | string;

/** A book as its author writes it: a header with pages, or the pages alone. */
export type BookDefinition = HeaderDefinition | Readonly<Record<string, PageDefinition>>;

/** A book with a header. Whatever the header leaves out comes from the default rules. */
export interface HeaderDefinition extends SheetDefinition {
  readonly $schema?: string;
  readonly title?: string;
  /** What the reader is trying to do, in a sentence or two. A model that plays is told it. */
  readonly objective?: string;
  /** Any name that never changes. Saves then know the book by it, whatever else is rewritten. */
  readonly id?: string;
  /** The first page. By default page 1, or where no page has a number, the first one listed. */
  readonly start?: PageId;
  /** The ending that 4 damage leads to. By default `defeat`, built in if the book has none. */
  readonly defeat?: PageId;
  /** `false` takes away the built-in sheet and its d100 rolls, and frees their names. */
  readonly sheet?: boolean;
  readonly luck?: number;
  /** The flags that are set at the start. */
  readonly flags?: readonly string[];
  readonly counters?: Readonly<Record<string, CounterDefinition>>;
  /** Replaces the three default occupations. */
  readonly occupations?: Readonly<Record<string, OccupationDefinition>>;
  /** The first that effects make true is followed, on any page: death at stamina 0, for one. */
  readonly redirect?: readonly (RowDefinition & {
    readonly when: ConditionDefinition;
    readonly goto: PageId;
  })[];
  readonly scenes?: Readonly<Record<string, SceneDefinition>>;
  readonly pages: Readonly<Record<string, PageDefinition>>;
}

/** Pages that are written once, such as a fight or a shop, and used from many. */
export interface SceneDefinition {
  /** The names that each use fills in, with their defaults. One that is null must be given. */
  readonly with?: Readonly<Record<string, string | number | null>>;
  /** Its first page, found as a book's is. */
  readonly start?: PageId;
  readonly pages: Readonly<Record<string, PageDefinition>>;
}

/** Values of the sheet. A header's replace the defaults; an occupation's are laid over those. */
export interface SheetDefinition {
  readonly characteristics?: Readonly<Record<string, number>>;
  readonly skills?: Readonly<Record<string, number>>;
  readonly magic_points?: number;
  readonly spells?: readonly string[];
  readonly equipment?: readonly string[];
  readonly weapons?: readonly string[];
}

/** What setting an occupation gives. It changes only what it lists. */
export interface OccupationDefinition extends SheetDefinition {
  /** A fixed value, or a roll: `{ base: 50, d10: 2 }` is 50 + 2d10. */
  readonly luck?: number | { readonly base: number; readonly d10: number };
}

/** A whole number that stops at its bounds. `{name}` in a text shows it. */
export interface CounterDefinition {
  /** A formula may roll, and read the counters that are listed before this one. */
  readonly start: Amount;
  readonly min?: number;
  readonly max?: number;
  /** Keeps it and its changes from the player. */
  readonly hidden?: boolean;
}

/** A page. One with no choices is an ending. */
export interface PageDefinition {
  /** The text, or its paragraphs. A page that always leads on needs none. */
  readonly text?: string | readonly Paragraph[];
  /** Applied each time that a `goto` or the start leads here. */
  readonly effects?: readonly Effect[];
  readonly choices?: readonly ChoiceDefinition[];
  /** Marks an ending as a win. */
  readonly win?: boolean;
  /** After the effects, the first that holds is followed, with no turn spent. */
  readonly redirect?: readonly (RowDefinition & { readonly goto: PageId })[];
  /** A scene to lead into, after the effects. */
  readonly scene?: string;
  /** What the scene's names stand for here: numbers, formulas, words, or pages to return to. */
  readonly with?: Readonly<Record<string, string | number>>;
}

/** One way that dice or a redirect can go. With no `when` it always holds. */
export interface RowDefinition {
  readonly when?: ConditionDefinition;
  readonly text?: string;
  readonly effects?: readonly Effect[];
  /** With none, play stays on the page. */
  readonly goto?: PageId;
}

/** A paragraph, which may show only while a condition holds. */
export type Paragraph = string | { readonly text: string; readonly show_if?: ConditionDefinition };

/** What a choice does. With no `goto` and no roll, it stays on the page. */
export interface PathDefinition {
  /** The label. By default it comes from what the choice does, such as "Roll Stealth". */
  readonly text?: string;
  /** While this fails, the choice is shown but refused. */
  readonly requires?: ConditionDefinition;
  /** What the player is told while `requires` fails. */
  readonly refusal_text?: string;
  readonly "set-occupation"?: string;
  readonly effects?: readonly Effect[];
  readonly goto?: PageId;
  /** Any formula, with a `table`. */
  readonly dice?: Amount;
  /** The first row that holds is taken. Rows read the dice as `roll`. */
  readonly table?: readonly RowDefinition[];
  /** The skill or characteristic to roll, with `results`. */
  readonly roll?: string;
  /** Lets `roll` or `opposed_roll` name a skill that no sheet has, which counts as 0. */
  readonly untrained?: boolean;
  /** Rolls against current Luck, with `results`. */
  readonly luck_roll?: boolean;
  /** The skill to roll against `opponent_skill`, with `outcomes`. */
  readonly opposed_roll?: string;
  /** Only `full` is read: half values are always worked out, rounding down. */
  readonly opponent_skill?: Amount | { readonly full: number; readonly half?: number };
  /** `hard` halves the player's value. */
  readonly difficulty?: "normal" | "regular" | "hard";
  readonly bonus_dice?: number | boolean;
  readonly penalty_dice?: number | boolean;
  /** By level: 3 to 5 succeed, 1 and 2 fail. A missing level takes the nearest on its side. */
  readonly results?: { readonly [Level in "1" | "2" | "3" | "4" | "5"]?: ResultDefinition };
  /** A missing `draw` counts as `lose`. */
  readonly outcomes?: {
    readonly win: ResultDefinition;
    readonly lose: ResultDefinition;
    readonly draw?: ResultDefinition;
  };
}

/** A choice on a page. */
export interface ChoiceDefinition extends PathDefinition {
  /** Unique in the book. Saves remember a once-only choice by it. */
  readonly id?: string;
  /** Hides the choice once it has been taken. It needs an `id`. */
  readonly once?: boolean;
  /** While this fails, the choice is hidden and has no number. */
  readonly show_if?: ConditionDefinition;
  readonly conditional_on?: "occupation";
  /** What the choice does for each occupation, and by `default` for the rest. */
  readonly paths?: Readonly<Record<string, PathDefinition>>;
}

/** What follows a roll, or only the page to turn to. With no `goto` it stays on the page. */
export type ResultDefinition =
  PageId | { readonly text?: string; readonly effects?: readonly Effect[]; readonly goto?: PageId };

/** A flag's name, a formula, `"full_health"` for no damage, or a test. */
export type ConditionDefinition = string | ConditionTest;

/** A number on the sheet that play uses up or adds to. */
export type Resource = "luck" | "magic_points" | "damage";

/** A test of exactly one thing. A number with no bound given must be above 0. */
export interface ConditionTest {
  readonly all?: readonly ConditionDefinition[];
  readonly any?: readonly ConditionDefinition[];
  readonly not?: ConditionDefinition;
  readonly flag?: string;
  /** An item among the equipment or the weapons. */
  readonly item?: string;
  readonly spell?: string;
  readonly occupation?: string;
  readonly counter?: string;
  readonly skill?: string;
  readonly characteristic?: string;
  readonly resource?: Resource;
  readonly at_least?: number;
  readonly at_most?: number;
  readonly equals?: number;
}

/** The two lists of items on a sheet. */
export type ItemCategory = "equipment" | "weapons";

/** A change to the sheet. With a `condition`, it applies only if that holds at that moment. */
export type Effect = { readonly condition?: ConditionDefinition } & (
  | {
      readonly action:
        | "take_damage"
        | "heal_damage"
        | "spend_luck"
        | "restore_luck"
        | "spend_magic"
        | "restore_magic";
      readonly amount: Amount;
    }
  | { readonly action: "set-occupation"; readonly value: string }
  | { readonly action: "gain_skill"; readonly skill: string; readonly spell?: boolean }
  | { readonly action: "set_skill"; readonly skill: string; readonly value: Amount }
  | {
      readonly action: "set_characteristic";
      readonly characteristic: string;
      readonly value: Amount;
    }
  | {
      readonly action: "apply_bonus" | "apply_penalty";
      readonly skill: string;
      /** How many rolls of the skill it lasts for: 1 by default. */
      readonly duration?: number;
    }
  | {
      readonly action: "add_inventory" | "remove_inventory";
      readonly item: string;
      readonly category?: ItemCategory;
    }
  | { readonly action: "set_flag" | "clear_flag"; readonly flag: string }
  | {
      readonly action: "add_counter" | "spend_counter";
      readonly counter: string;
      readonly amount: Amount;
    }
  | { readonly action: "set_counter"; readonly counter: string; readonly value: Amount }
);
