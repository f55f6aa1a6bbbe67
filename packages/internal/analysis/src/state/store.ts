/** One number in a game's state. */
export interface Variable {
  readonly initial: number;
  /**
   * Whether rules mostly just add to it, as to the damage dealt so far. A counter splits no states
   * unless a rule reads it, and a prediction can give its total.
   */
  readonly isCounter?: boolean;
  /**
   * The numbers by which the learner sees a value, always as many. By default it sees the value
   * itself, which suits an amount, but not the index of something.
   */
  readonly inputsOf?: (value: number) => readonly number[];
}

/** The variables of a game's state, declared once. Each has a slot: its place in a `Store`. */
export class Layout {
  readonly variables: Variable[] = [];

  /** Returns the slot of a new variable. */
  declare(initial: number, traits?: Omit<Variable, "initial">): number {
    return (
      this.variables.push({ initial, isCounter: traits?.isCounter, inputsOf: traits?.inputsOf }) - 1
    );
  }

  counter(initial = 0): number {
    return this.declare(initial, { isCounter: true });
  }

  initialValues(): number[] {
    return this.variables.map(({ initial }) => initial);
  }
}

/** For a variable that is one of `count` kinds, numbered from 0: an input for each kind. */
export function oneHot(count: number): (value: number) => readonly number[] {
  const rows: number[][] = [];
  return (value) => {
    rows[value] ??= Array.from({ length: count }, (_, kind) => Number(kind === value));
    return rows[value];
  };
}

/** Hears which slots a rule uses. */
export interface Trace {
  read(slot: number): void;
  write(slot: number): void;
}

/** The values of a game's variables. Rules change it in place, and only through its methods. */
export class Store {
  readonly values: number[];
  trace: Trace | undefined = undefined;

  constructor(values: number[]) {
    this.values = values;
  }

  get(slot: number): number {
    this.trace?.read(slot);
    return this.values[slot] as number;
  }

  set(slot: number, value: number): void {
    this.trace?.write(slot);
    this.values[slot] = value;
  }

  /** This and `multiply` do not count as reading, since the rule never learns the value. */
  add(slot: number, amount: number): void {
    this.set(slot, (this.values[slot] as number) + amount);
  }

  multiply(slot: number, factor: number): void {
    this.set(slot, (this.values[slot] as number) * factor);
  }
}
