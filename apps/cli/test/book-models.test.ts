import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { KEY, mockModel, PROVIDERS } from "./mock-model.js";
import { oddsmith, oddsmithProcess, scratchFile } from "./run-cli.js";
import { scriptedModel } from "./scripted-model.js";

const BOOK = JSON.stringify({
  1: { text: "A fork.", choices: [{ goto: 2 }, { goto: 3 }, { goto: 3, requires: "key" }] },
  2: { text: "Left." },
  3: { text: "Right." },
});

const GOOD = { content: '{"choice": 2, "reason": "Right is right."}' };
const failing = (status, message = "Oh dear.") => ({ status, error: { message } });

async function play(
  provider,
  responses,
  { args = [], env, cli = oddsmith, ...serverOptions } = {},
) {
  const server = await mockModel(provider, responses, serverOptions);
  const save = scratchFile("save.json");
  const command = ["book", "play", scratchFile("book.json", BOOK), "--save", save, ...server.args];
  const run = await cli([...command, ...args], { env: env ?? server.env });
  return { ...run, requests: server.requests(), saved: () => readFileSync(save, "utf8") };
}

describe.each(Object.keys(PROVIDERS))("%s", (provider) => {
  const blocked = provider === "anthropic" ? "refusal" : "content_filter";

  test("plays over HTTP, through a 429, and keeps its reason", async () => {
    const busy = { ...failing(429), retryAfter: 0 };
    const { status, stdout, requests } = await play(provider, [busy, GOOD], { args: ["--json"] });
    const { page, transcript } = JSON.parse(stdout);
    expect([status, page, requests.length]).toEqual([0, "3", 2]);
    expect(transcript[1].reason).toBe("Right is right.");
    expect(JSON.stringify(requests[1].body)).toContain("A fork.");
  });

  test.each([
    ["an unknown model", failing(404, "The model does not exist."), 'has no model "test-model"'],
    ["another 404", failing(404, "No route."), "--base-url (HTTP 404): No route."],
    [
      "a 403",
      failing(403, "Not in your region."),
      "refused access (HTTP 403): Not in your region.",
    ],
    ["a server error", failing(503, `Down, ${KEY}`), "(HTTP 503): Down, [key]"],
    ["a truncated reply", { content: '{"cho', finishReason: "length" }, "truncated"],
    ["a blocked reply", { content: "", finishReason: blocked }, "blocked the reply"],
  ])("names %s, and keeps the save", async (_, response, message) => {
    const { status, stderr, saved } = await play(provider, [response], {
      args: ["--retries", "0"],
    });
    expect(stderr).toContain(message);
    expect([status, JSON.parse(saved()).turns]).toEqual([1, 0]);
  });

  test("names a rejected key without showing it", async () => {
    const env = { [PROVIDERS[provider].variable]: "a-wrong-key" };
    const { status, stdout, stderr } = await play(provider, [GOOD], { env });
    expect(stderr).toContain(
      `rejected the API key (HTTP 401). Check ${PROVIDERS[provider].variable}`,
    );
    expect(stdout + stderr).not.toContain("a-wrong-key");
    expect(status).toBe(1);
  });
});

test.each(["google", "openai", "anthropic"])("%s asks for its key first", async (provider) => {
  const { status, stderr, requests } = await play(provider, [GOOD], { env: {} });
  expect(stderr).toContain(`Set the environment variable ${PROVIDERS[provider].variable}`);
  expect([status, requests.length]).toEqual([2, 0]);
});

test("a server of one's own needs no key", async () => {
  expect((await play("openai-compatible", [GOOD], { env: {}, auth: undefined })).status).toBe(0);
});

test("Google's 400 for a bad key is a rejected key", async () => {
  const { stderr } = await play("google", [failing(400, "API key not valid.")]);
  expect(stderr).toContain("rejected the API key");
});

test("backs off and retries a 5xx", async () => {
  const { status, requests } = await play("openai", [failing(500), GOOD]);
  expect([status, requests.length]).toEqual([0, 2]);
});

test("gives up on a rate limit that lasts", async () => {
  const { stderr, requests } = await play("openai", [{ ...failing(429), retryAfter: 0 }]);
  expect(stderr).toContain("rate limit or quota (HTTP 429) after 4 tries");
  expect(requests).toHaveLength(4);
});

test("waits as long as Google's RetryInfo asks, unless that is a quota", async () => {
  const type = "type.googleapis.com/google.rpc.RetryInfo";
  const delays = ["0.01s", "3600s"];
  const { args, requests } = await scriptedModel(() => {
    const details = [{ "@type": type, retryDelay: delays.shift() }];
    return { status: 429, body: { error: { code: 429, message: "Slow.", status: "", details } } };
  }, "google");
  const { stderr } = await oddsmith(["book", "play", ...args], { env: { GEMINI_API_KEY: KEY } });
  expect([stderr, requests.length]).toEqual([expect.stringContaining("wait 3600 s"), 2]);
});

test.each([
  ["google", (request) => request.generationConfig.responseSchema],
  ["openai", (request) => request.response_format.json_schema.schema],
  ["anthropic", (request) => request.output_config?.format.schema ?? request.tools[0].input_schema],
])("asks %s for structured output", async (provider, schemaOf) => {
  const { args, requests } = await scriptedModel(() => ({ status: 401, body: {} }), provider);
  await oddsmith(["book", "play", ...args], { env: { [PROVIDERS[provider].variable]: KEY } });
  expect(schemaOf(requests[0]).required).toEqual(["choice", "reason"]);
});

test("refuses a temperature that the provider's SDK would change", async () => {
  const { status, stderr } = await play("anthropic", [GOOD], { args: ["--temperature", "1.5"] });
  expect([status, stderr]).toEqual([1, expect.stringContaining("cannot take --temperature 1.5")]);
});

test("plays with a timeout that is longer than Node's own", async () => {
  expect((await play("openai", [GOOD], { args: ["--timeout", "900"] })).status).toBe(0);
});

test("times out", async () => {
  const { status, stderr } = await play("openai", [() => new Promise(() => {})], {
    args: ["--timeout", "0.2"],
    cli: oddsmithProcess,
  });
  expect(stderr).toContain("timed out after 0.2 s");
  expect(status).toBe(1);
});

test.each([
  [{ disconnectRate: 1 }, "Cannot reach http://127.0.0.1"],
  [{ malformedRate: 1 }, "gave no reply (HTTP 200)"],
])("names the fault of a server with %j", async (chaos, message) => {
  const { stderr } = await play("openai", [GOOD], { chaos, args: ["--retries", "0"] });
  expect(stderr).toContain(message);
});

test.each([
  ["unusable replies", "Who can say?", 4, "no usable choice in 4 replies"],
  ["refused choices", "3", 3, "3 choices in a row were refused"],
])("stops after %s, with the save kept", async (_, content, count, message) => {
  const { status, stderr, requests, saved } = await play("google", [{ content }]);
  expect(stderr).toContain(message);
  expect([status, requests.length, JSON.parse(saved()).page]).toEqual([1, count, "1"]);
});

test("a reply's key and escape codes reach neither the terminal nor the save", async () => {
  const content = JSON.stringify({ choice: 1, reason: `Use ${KEY}\u001b[2J` });
  const { stdout, saved } = await play("anthropic", [{ content }]);
  expect(stdout).toContain("“Use [key]\ufffd[2J”");
  expect(saved()).not.toContain(KEY);
});

test("refuses a login in the URL without repeating it", async () => {
  const { url, args, env } = await mockModel("openai", [GOOD]);
  const withLogin = url.replace("//", "//me:hunter2@");
  const { status, stderr } = await oddsmith(["book", "play", ...args, "--base-url", withLogin], {
    env,
  });
  expect([status, stderr.includes("hunter2")]).toEqual([2, false]);
});

describe("a key", () => {
  const llm = ["book", "play", "--player", "llm"];

  test("does not go to a --base-url that names no provider", async () => {
    const { url, env, requests } = await mockModel("google", [GOOD]);
    const { status, stderr } = await oddsmith([...llm, "--base-url", url], { env });
    expect([status, requests()]).toEqual([2, []]);
    expect(stderr).toContain("--base-url needs --provider");
  });

  test.each([
    ["openai", "OPENAI_BASE_URL"],
    ["anthropic", "ANTHROPIC_BASE_URL"],
  ])("of %s is not redirected by %s", async (provider, variable) => {
    const other = await mockModel(provider, [GOOD]);
    const env = { ...other.env, [variable]: other.url };
    const { status, stderr } = await oddsmith([...llm, "--provider", provider], { env });
    expect([status, stderr]).toEqual([2, expect.stringContaining(variable)]);
    expect((await play(provider, [GOOD], { env })).status).toBe(0);
    expect(other.requests()).toEqual([]);
  });

  test("does not follow a redirect", async () => {
    const other = await mockModel("anthropic", [GOOD]);
    const server = createServer((_, response) => {
      response.writeHead(307, { location: `${other.url}/messages` }).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}/v1`;
    const args = [...llm, "--provider", "anthropic", "--base-url", url];
    const { status, stderr } = await oddsmith(args, { env: other.env });
    expect([status, other.requests()]).toEqual([1, []]);
    expect(stderr).toContain("redirects (HTTP 307)");
  });
});
