/** A point of [0, 1] and its weight. */
export interface QuadratureNode {
  readonly at: number;
  readonly weight: number;
}

/** From the starting guess below, Newton's method reaches full precision in fewer steps. */
const NEWTON_STEPS = 8;

const rules: QuadratureNode[][] = [];

/** Gauss-Legendre nodes. `count` of them integrate a polynomial of degree 2·count - 1 exactly. */
export function gaussLegendre(count: number): readonly QuadratureNode[] {
  rules[count] ??= Array.from({ length: count }, (_, index) => findNode(count, index));
  return rules[count];
}

function findNode(count: number, index: number): QuadratureNode {
  let root = Math.cos((Math.PI * (index + 0.75)) / (count + 0.5));
  let slope = 1;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // The Legendre polynomials at `root`, by their recurrence.
    let value = 1;
    let before = 0;
    for (let degree = 1; degree <= count; degree++) {
      const next = ((2 * degree - 1) * root * value - (degree - 1) * before) / degree;
      before = value;
      value = next;
    }
    slope = (count * (root * value - before)) / (root * root - 1);
    root -= value / slope;
  }
  return { at: (1 - root) / 2, weight: 1 / ((1 - root * root) * slope * slope) };
}
