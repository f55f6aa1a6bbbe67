import { LLMock } from "@copilotkit/aimock";
import { onTestFinished } from "vitest";

export const KEY = "test-key-4f9a1c";

export const PROVIDERS = {
  google: { variable: "GEMINI_API_KEY", path: "/v1beta" },
  openai: { variable: "OPENAI_API_KEY", path: "/v1" },
  anthropic: { variable: "ANTHROPIC_API_KEY", path: "/v1" },
  "openai-compatible": { variable: "OPENAI_COMPATIBLE_API_KEY", path: "/v1" },
};

/** Serves a provider's API on loopback for one test. The last response repeats. */
export async function mockModel(provider, responses, options = {}) {
  const server = new LLMock({ host: "127.0.0.1", port: 0, auth: { apiKeys: [KEY] }, ...options });
  let served = 0;
  server.on({ predicate: () => true }, () => {
    const response = responses[served++] ?? responses.at(-1);
    return typeof response === "function" ? response() : response;
  });
  const url = (await server.start()) + PROVIDERS[provider].path;
  onTestFinished(() => server.stop());
  return {
    url,
    args: ["--player", "llm", "--provider", provider, "--model", "test-model", "--base-url", url],
    env: { [PROVIDERS[provider].variable]: KEY },
    requests: () => server.getRequests(),
  };
}
