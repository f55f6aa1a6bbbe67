import { createRng, type Rng } from "@oddsmith/chance";
import { addTo, resized } from "../tables/column.js";

export const HIDDEN_UNITS = 24;

/** The slope of a hidden unit below 0, which keeps it from dying. */
const LEAK = 0.1;

/** The width of the range from which a new weight is drawn. */
const INITIAL_SPREAD = 0.5;

// The usual constants of the Adam optimizer.
const MOMENTUM = 0.9;
const RMS_DECAY = 0.99;
const EPSILON = 1e-6;

/** The weights are in rows of `HIDDEN_UNITS`: the output's, its bias, the units' biases, the inputs'. */
const OUTPUT = 0;
const OUTPUT_BIAS = 1;
const BIAS = 2;
const FIRST_INPUT = 3;

/**
 * A network with one hidden layer, which gives a state a value from 0 to 1. A step changes only a
 * few inputs, so it works on `sums`, the hidden units' totals, which are updated change by change.
 */
export class Network {
  private weights: Float64Array = new Float64Array(0);
  private gradients: Float64Array = new Float64Array(0);
  private means: Float64Array = new Float64Array(0);
  private squares: Float64Array = new Float64Array(0);
  /** By row: 1 over the largest size that its input has had, or 0 if it has not been seen. */
  private scales: Float64Array = new Float64Array(0);
  private readonly changedRows = new Set<number>();
  private readonly rng: Rng = createRng("network");

  constructor() {
    for (const row of [OUTPUT, OUTPUT_BIAS, BIAS]) this.admitRow(row, 1);
  }

  /** Notes a size that an input has had. The network ignores an input until then. */
  observe(input: number, size: number): void {
    const row = FIRST_INPUT + input;
    const scale = this.scales[row] ?? 0;
    if (scale === 0) this.admitRow(row, 1 / Math.max(size, 1));
    else if (size * scale > 1) this.scales[row] = 1 / size;
  }

  /** Sets the sums to those of no inputs at all. */
  clear(sums: Float64Array): void {
    for (let unit = 0; unit < HIDDEN_UNITS; unit++)
      sums[unit] = this.weights[BIAS * HIDDEN_UNITS + unit] as number;
  }

  addInput(sums: Float64Array, input: number, amount: number): void {
    const row = FIRST_INPUT + input;
    if (row >= this.scales.length) return;
    const { weights } = this;
    const scaled = amount * (this.scales[row] as number);
    const start = row * HIDDEN_UNITS;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      (sums[unit] as number) += scaled * (weights[start + unit] as number);
    }
  }

  valueOf(sums: Float64Array): number {
    const { weights } = this;
    let total = weights[OUTPUT_BIAS * HIDDEN_UNITS] as number;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++)
      total += activation(sums[unit] as number) * (weights[unit] as number);
    return 1 / (1 + Math.exp(-total));
  }

  /** Takes a value's error back through the output, and adds what is each unit's to `blame`. */
  blameUnits(sums: Float64Array, error: number, blame: Float64Array): void {
    const { weights, gradients } = this;
    addTo(gradients, OUTPUT_BIAS * HIDDEN_UNITS, error);
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      const sum = sums[unit] as number;
      addTo(gradients, unit, error * activation(sum));
      addTo(blame, unit, error * (weights[unit] as number) * (sum > 0 ? 1 : LEAK));
    }
  }

  blameInput(input: number, amount: number, blame: Float64Array): void {
    this.blameRow(FIRST_INPUT + input, amount, blame);
  }

  /** Moves the weights against the gradients that have built up. `blame` is the biases' share. */
  update(blame: Float64Array, rate: number): void {
    const { weights, gradients, means, squares, changedRows } = this;
    this.blameRow(BIAS, 1, blame);
    for (const row of changedRows.add(OUTPUT).add(OUTPUT_BIAS)) {
      for (let at = row * HIDDEN_UNITS; at < (row + 1) * HIDDEN_UNITS; at++) {
        const gradient = gradients[at] as number;
        const mean = MOMENTUM * (means[at] as number) + (1 - MOMENTUM) * gradient;
        const square = RMS_DECAY * (squares[at] as number) + (1 - RMS_DECAY) * gradient * gradient;
        means[at] = mean;
        squares[at] = square;
        gradients[at] = 0;
        addTo(weights, at, (-rate * mean) / (Math.sqrt(square) + EPSILON));
      }
    }
    changedRows.clear();
  }

  private blameRow(row: number, amount: number, blame: Float64Array): void {
    const scaled = amount * (this.scales[row] as number);
    this.changedRows.add(row);
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      addTo(this.gradients, row * HIDDEN_UNITS + unit, scaled * (blame[unit] as number));
    }
  }

  private admitRow(row: number, scale: number): void {
    if (row >= this.scales.length) {
      const rows = 2 * (row + 1);
      this.scales = resized(this.scales, rows);
      this.weights = resized(this.weights, rows * HIDDEN_UNITS);
      this.gradients = resized(this.gradients, rows * HIDDEN_UNITS);
      this.means = resized(this.means, rows * HIDDEN_UNITS);
      this.squares = resized(this.squares, rows * HIDDEN_UNITS);
    }
    this.scales[row] = scale;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      this.weights[row * HIDDEN_UNITS + unit] = (this.rng() - 0.5) * INITIAL_SPREAD;
    }
  }
}

function activation(sum: number): number {
  return sum > 0 ? sum : LEAK * sum;
}
