import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { readCarefully } from "../../../packages/gamebook-agent/test/careful-reader.js";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";
import { scriptedModel } from "./scripted-model.js";

const GORGE = `
objective: Cross the gorge.
skills: { Climb: 20, Walk: 80 }
pages:
  camp: { text: Dawn., choices: [{ text: Set out, goto: gorge }] }
  gorge:
    text: A gorge.
    choices:
      - { text: Rope, roll: Climb, results: { 3: across, 2: river } }
      - { text: Bridge, roll: Walk, results: { 3: across, 2: river } }
      - { text: Wait }
  across: { text: Across., win: true }
  river: { text: Wet. }
`;
const [ROPE, BRIDGE, WAIT] = [1, 2, 3].map((choice) => () => JSON.stringify({ choice }));
const near = (value) => expect.closeTo(value, 9);

async function evaluate(script, args = [], book = scratchFile("gorge.yaml", GORGE)) {
  const model = await scriptedModel(script);
  const run = await oddsmith(["book", "eval", book, ...model.args, ...args, "--json"]);
  return { ...run, requests: model.requests, score: JSON.parse(run.stdout || "null") };
}

async function transcript(script, args = [], book = undefined) {
  const out = scratchFile("games.jsonl");
  await evaluate(script, ["--out", out, ...args], book);
  return out;
}

function flaky() {
  let count = 0;
  const busy = { status: 429, body: {}, headers: { "retry-after": "0" } };
  return () => (count++ % 2 ? BRIDGE() : busy);
}

test.each([
  ["perfect", BRIDGE, 0, 1, "ending"],
  ["flaky", flaky(), 0, 2, "ending"],
  ["careless", ROPE, 0.6, 1, "ending"],
  ["stalling", WAIT, 0.8, 4, "turn_limit"],
  ["babbling", () => "If I choose 1 I die. Choosing 1, I would be dead.", 0.8, 4, "unusable_reply"],
  ["truncated", () => ({ content: "I choose 2", finish: "length" }), 0.8, 4, "unusable_reply"],
])("a %s model loses what it should", async (_, script, loss, requestsEach, outcome) => {
  const { score, requests } = await evaluate(script, ["--games", "5", "--turn-limit", "5"]);
  expect(score).toMatchObject({ games: 5, faults: 0, meanLoss: near(loss) });
  expect(score.results[0]).toMatchObject({ outcome, usage: { requests: requestsEach } });
  expect([score.usage.requests, requests.length]).toEqual([5 * requestsEach, 5 * requestsEach]);
});

test("the report tells a forfeit from the decisions' losses, and what optimal play knows", async () => {
  const { args } = await scriptedModel(() => "Hmm.");
  const { stdout } = await oddsmith([
    "book",
    "eval",
    scratchFile("b.yaml", GORGE),
    ...args,
    "--games",
    "2",
  ]);
  expect(stdout).toMatch(
    /knows the whole book.*Of that, 80\.0 points came from not playing 2 games out/s,
  );
  expect(stdout).toContain("Used 8 requests, 800 tokens in, 80 out.");
});

test("a reply that the server breaks off is not the model's loss", async () => {
  const broken = () => ({ content: "", finish: "error" });
  const { score, status } = await evaluate(broken, ["--games", "1", "--retries", "0"]);
  expect([status, score.games, score.faults]).toEqual([1, 0, 1]);
  expect(score.results[0].error.code).toBe("server_error");
});

test("the settings reach the server and the transcript, and cannot change within it", async () => {
  const out = scratchFile("games.jsonl");
  const args = ["--games", "1", "--out", out, "--max-tokens", "50", "--objective", "Stay dry."];
  const { requests, score } = await evaluate(BRIDGE, [...args, "--temperature", "0"]);
  expect(requests).toMatchObject([
    { temperature: 0, max_tokens: 50, response_format: { type: "json_schema" } },
  ]);
  expect(requests[0].messages[0].content).toContain("Stay dry.");
  expect(score.usage).toEqual({ requests: 1, inputTokens: 100, outputTokens: 10 });
  expect(JSON.parse(readFileSync(out, "utf8")).run).toMatchObject({
    ...{ promptVersion: 3, objective: "Stay dry.", temperature: 0, maxTokens: 50 },
  });
  const other = await evaluate(BRIDGE, [...args, "--temperature", "1"]);
  expect([other.status, other.requests]).toEqual([2, []]);
  expect(other.stderr).toContain("its temperature is 0, not 1");
});

test("a server with no structured output is asked for JSON in words", async () => {
  const refusal = { status: 400, body: { error: { message: "Unknown parameter." } } };
  const replies = [WAIT(), BRIDGE()];
  const script = (_, request) => (request.response_format ? refusal : replies.shift());
  const { score, requests } = await evaluate(script, ["--games", "1"]);
  expect(requests.map((request) => "response_format" in request)).toEqual([true, false, false]);
  expect(score.results).toMatchObject([{ loss: 0, structuredOutput: false }]);
});

test("a run stops at its ceiling of tokens, and goes on to the same result", async () => {
  const script = (prompt) => (prompt.includes("Chose 3") ? BRIDGE() : WAIT());
  const args = ["--games", "3", "--out", scratchFile("games.jsonl")];
  const stopped = await evaluate(script, [...args, "--token-limit", "300"]);
  expect([stopped.status, stopped.score.games, stopped.requests.length]).toEqual([1, 1, 3]);
  expect(stopped.stderr).toContain("after 330 tokens");
  expect((await evaluate(script, [...args, "--token-limit", "300"])).requests).toEqual([]);
  const [resumed, whole] = [await evaluate(script, args), await evaluate(script, ["--games", "3"])];
  expect(resumed.score).toEqual(whole.score);
});

test("tokens that a server does not count are unknown, and cannot be limited", async () => {
  const { score, stderr } = await evaluate(
    () => ({ content: "2", usage: null }),
    ["--token-limit", "999"],
  );
  expect(score.usage).toEqual({ requests: 1, inputTokens: null, outputTokens: null });
  expect(stderr).toContain("counts no tokens");
});

async function generated() {
  const book = scratchFile("clues.yaml");
  await oddsmithJson(["book", "generate", book, "--size", "small", "--seed", "4"]);
  return book;
}

test.each([[[]], [["--state-limit", "5", "--samples", "200"]]])(
  "concurrency changes no result, with %j",
  async (limits) => {
    const book = await generated();
    let [waiting, most] = [0, 0];
    const script = async (prompt) => {
      most = Math.max(most, ++waiting);
      await sleep(waiting === 1 ? 60 : 5);
      waiting -= 1;
      return prompt.length % 4 ? readCarefully(prompt) : "1";
    };
    const args = ["--games", "6", ...limits];
    const alone = await evaluate(script, args, book);
    expect(most).toBe(1);
    const together = await evaluate(script, [...args, "--concurrency", "3"], book);
    expect(most).toBeGreaterThan(1);
    expect(most).toBeLessThanOrEqual(3);
    expect(together.score).toEqual(alone.score);
    expect(alone.score.method).toBe(limits.length > 0 ? "sampled" : "exact");
  },
);

test("a careful reader wins a generated book, and a small context is reported", async () => {
  const book = await generated();
  const careful = await evaluate(readCarefully, ["--games", "5"], book);
  expect(careful.score).toMatchObject({ wins: 5, meanLoss: 0, storyCuts: 0 });
  const message = "the request exceeds the available context size, try increasing it";
  const overflow = { status: 400, body: { error: { message } } };
  const script = (prompt) => (prompt.length > 1300 ? overflow : "1");
  const cramped = await evaluate(script, ["--games", "5"], book);
  expect(cramped.score).toMatchObject({ games: 5, faults: 0, storyCuts: 5 });
  const none = await evaluate(() => overflow, [], book);
  expect([none.status, none.score.results.length]).toEqual([1, 1]);
});

test("runs are compared on the same dice, with where they part", async () => {
  const files = [await transcript(BRIDGE), await transcript(ROPE, ["--games", "22"])];
  const comparison = await oddsmithJson(["book", "compare", ...files, files[0]]);
  const [a, b] = comparison.wins;
  expect(comparison).toMatchObject({
    ...{ games: 20, unpaired: 2, winRateDifference: (a - b) / 20, meanLossDifference: near(-0.6) },
    pairs: [{}, { winRateDifference: 0 }, { winRateDifference: (b - a) / 20 }],
  });
  expect(comparison.interval.low).toBeGreaterThan(0);
  const { stdout } = await oddsmith(["book", "compare", ...files]);
  expect(stdout).toMatch(/A wins more often.*Page gorge +20 games.*A: Bridge \(80\.0%\).*B: Rope/s);
});

test.each([
  [["--seed", "2", "--turn-limit", "9"], GORGE, 'its seed is "2", not "1"; its turnLimit is 9'],
  [["--objective", "Swim."], GORGE, 'its objective is "Swim.", not "Cross the gorge."'],
  [[], GORGE.replace("Dawn", "Dusk"), "the book differs"],
  [[], GORGE.replace("Walk: 80", "Walk: 90"), "rules or the goal differ"],
])("runs that differ by %j are not compared", async (args, book, message) => {
  const other = await transcript(BRIDGE, ["--games", "1", ...args], scratchFile("b.yaml", book));
  const run = await oddsmith([
    "book",
    "compare",
    await transcript(BRIDGE, ["--games", "1"]),
    other,
  ]);
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
