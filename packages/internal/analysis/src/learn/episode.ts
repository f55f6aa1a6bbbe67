import { HIDDEN_UNITS, type Network } from "./network.js";

/** How much of a state's target comes from further on than the next state. */
const LAMBDA = 0.7;

/** An end is worth a little less for each step that it takes, so that waiting never pays. */
const DISCOUNT = 0.9998;

/** One game as the network sees it: how its inputs changed at each step, and what it came to. */
export class Episode {
  /** The worth of its end. */
  worth = 0;
  private readonly inputs: number[] = [];
  private readonly amounts: number[] = [];
  /** For each state, how many changes lead up to it. */
  private readonly ends: number[] = [];
  /** The states from which a random action was taken. What followed says nothing of their value. */
  private readonly detours = new Set<number>();

  readonly add = (input: number, amount: number): void => {
    this.inputs.push(input);
    this.amounts.push(amount);
  };

  endState(): void {
    this.ends.push(this.inputs.length);
  }

  /** Notes that the action from the latest state is a random one. */
  markDetour(): void {
    this.detours.add(this.ends.length - 1);
  }

  /** About what `teach` costs, in units of work. */
  get work(): number {
    return this.ends.length;
  }

  /** Tells the network how large each input grew. */
  showSizes(network: Network): void {
    const values = new Map<number, number>();
    this.inputs.forEach((input, change) => {
      const value = (values.get(input) ?? 0) + (this.amounts[change] as number);
      values.set(input, value);
      network.observe(input, Math.abs(value));
    });
  }

  /**
   * One step of TD(λ): each state's value moves toward a blend of the values after it. An input's
   * change stays for the rest of the game, so it takes the blame of all the states from there on.
   */
  teach(network: Network, rate: number, trail: Float64Array[]): void {
    const { inputs, amounts, ends } = this;
    const sums = new Float64Array(HIDDEN_UNITS);
    network.clear(sums);
    for (let state = 0, change = 0; state < ends.length; state++) {
      for (; change < (ends[state] as number); change++) {
        network.addInput(sums, inputs[change] as number, amounts[change] as number);
      }
      trail[state] ??= new Float64Array(HIDDEN_UNITS);
      trail[state]?.set(sums);
    }

    const blame = sums.fill(0);
    let target = this.worth;
    for (let state = ends.length - 1; state >= 0; state--) {
      const stateSums = trail[state] as Float64Array;
      const value = network.valueOf(stateSums);
      if (this.detours.has(state)) target = value;
      network.blameUnits(stateSums, value - target, blame);
      for (let change = ends[state - 1] ?? 0; change < (ends[state] as number); change++) {
        network.blameInput(inputs[change] as number, amounts[change] as number, blame);
      }
      target = DISCOUNT * (LAMBDA * target + (1 - LAMBDA) * value);
    }
    network.update(blame, rate);
  }
}
