import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseDecision, readReply } from "../src/players/replies/parse-decision.js";
import reference from "./fixtures/replies.json" with { type: "json" };
import { MEANS_NOTHING, MEANS_TWO, UNUSUAL_TWO } from "./reply-cases.js";

test.each(reference)("reads $reply as $expected", ({ reply, choices, expected }) => {
  expect(parseDecision(reply, choices)).toBe(expected);
});

describe.each(Object.entries(MEANS_TWO))("finds the choice in %s", (_, replies) => {
  test.each(replies)("%j", (reply) => expect(parseDecision(reply, 3)).toBe(2));
});

describe.each(Object.entries(MEANS_NOTHING))("returns null for %s", (_, replies) => {
  test.each(replies)("%j", (reply) => expect(parseDecision(reply, 3)).toBeNull());
});

test.each(UNUSUAL_TWO)("never takes %j for another choice", (reply) => {
  expect([2, null]).toContain(parseDecision(reply, 3));
});

test("distrusts a cut number only where a longer one would be valid", () => {
  expect(parseDecision('{"choice": 1', 9)).toBe(1);
  expect(parseDecision('{"choice": 1', 12)).toBeNull();
});

test("keeps the reason field, or else the reply's own words", () => {
  expect(readReply('{"choice": 1, "reason": "A \\"safe\\" way"}', 2).reason).toBe('A "safe" way');
  expect(readReply("<think>Hm.</think>I choose 1 for luck.", 2).reason).toContain("1 for luck");
  expect(readReply('{"choice": 1}', 2).reason).toBeUndefined();
});

test("no reason can change the choice that valid JSON gives", () => {
  const anyReply = fc.constantFrom(...Object.values(MEANS_NOTHING).flat());
  const reasons = fc.oneof(fc.string(), anyReply);
  const property = fc.property(fc.integer({ min: 1, max: 30 }), reasons, (choice, reason) => {
    expect(parseDecision(JSON.stringify({ reason, choice }), 30)).toBe(choice);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

// Quadratic work on any of these would outlast the suite's timeout.
test.each([
  "{",
  '{"a":',
  "[",
  " ",
  "\n",
  "9",
  "1 or ",
  "I choose 1, 2, ",
  "<think>",
  "so ",
  "'",
  "a:\n1",
  ", i choose ",
  "1. A\n",
  '{"a":"\\"',
])("gets through half a million characters of %j", (piece) =>
  expect(parseDecision(piece.repeat(500_000 / piece.length), 3)).toBeNull(),
);
