import type { LanguageModel, ProviderMetadata } from "ai";

interface Connection {
  readonly apiKey: string | undefined;
  readonly baseURL: string;
  readonly fetch: typeof fetch;
}

export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

/** How much a model thinks before it answers. */
export type Effort = (typeof EFFORTS)[number];

export interface Provider {
  readonly keyVariable: string;
  /** Where its key goes, unless `--base-url` comes with the provider's name. */
  readonly address?: string;
  /** The variable by which other tools are sent to another server. */
  readonly addressVariable?: string;
  /** A provider with no default is a server of the user's own, which may not need a key. */
  readonly defaultModel?: string;
  /** The efforts that its API has, and the options by which its SDK takes one. */
  readonly efforts: readonly Effort[];
  readonly withEffort: (effort: Effort) => ProviderMetadata;
  /** Imports the provider's SDK, so that no other command pays for loading it. */
  readonly load: (model: string, connection: Connection) => Promise<LanguageModel>;
}

export type ProviderName = "google" | "openai" | "anthropic" | "openai-compatible";

export const PROVIDERS: Readonly<Record<ProviderName, Provider>> = {
  google: {
    keyVariable: "GEMINI_API_KEY",
    address: "https://generativelanguage.googleapis.com/v1beta",
    defaultModel: "gemini-flash-latest",
    efforts: ["minimal", "low", "medium", "high", "xhigh"],
    withEffort: (thinkingLevel) => ({ google: { thinkingConfig: { thinkingLevel } } }),
    async load(model, connection) {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      return createGoogleGenerativeAI(connection)(model);
    },
  },
  openai: {
    keyVariable: "OPENAI_API_KEY",
    address: "https://api.openai.com/v1",
    addressVariable: "OPENAI_BASE_URL",
    defaultModel: "gpt-5.4-mini",
    efforts: EFFORTS,
    withEffort: (reasoningEffort) => ({ openai: { reasoningEffort } }),
    async load(model, connection) {
      const { createOpenAI } = await import("@ai-sdk/openai");
      return createOpenAI(connection).chat(model);
    },
  },
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    address: "https://api.anthropic.com/v1",
    addressVariable: "ANTHROPIC_BASE_URL",
    defaultModel: "claude-haiku-4-5",
    efforts: ["low", "medium", "high", "xhigh", "max"],
    withEffort: (effort) => ({ anthropic: { effort } }),
    async load(model, connection) {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return createAnthropic(connection)(model);
    },
  },
  "openai-compatible": {
    keyVariable: "OPENAI_COMPATIBLE_API_KEY",
    efforts: EFFORTS,
    withEffort: (reasoningEffort) => ({ server: { reasoningEffort } }),
    async load(model, connection) {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({
        name: "server",
        supportsStructuredOutputs: true,
        ...connection,
      })(model);
    },
  },
};
