import type { LanguageModel } from "ai";

interface Connection {
  readonly apiKey: string | undefined;
  readonly baseURL: string | undefined;
  readonly fetch: typeof fetch;
}

export interface Provider {
  readonly keyVariable: string;
  /** A provider with no default is a server of the user's own, which may not need a key. */
  readonly defaultModel?: string;
  /** Imports the provider's SDK, so that no other command pays for loading it. */
  readonly load: (model: string, connection: Connection) => Promise<LanguageModel>;
}

export type ProviderName = "google" | "openai" | "anthropic" | "openai-compatible";

export const PROVIDERS: Readonly<Record<ProviderName, Provider>> = {
  google: {
    keyVariable: "GEMINI_API_KEY",
    defaultModel: "gemini-flash-latest",
    async load(model, connection) {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      return createGoogleGenerativeAI(connection)(model);
    },
  },
  openai: {
    keyVariable: "OPENAI_API_KEY",
    defaultModel: "gpt-5.4-mini",
    async load(model, connection) {
      const { createOpenAI } = await import("@ai-sdk/openai");
      return createOpenAI(connection).chat(model);
    },
  },
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    defaultModel: "claude-haiku-4-5",
    async load(model, connection) {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return createAnthropic(connection)(model);
    },
  },
  "openai-compatible": {
    keyVariable: "OPENAI_COMPATIBLE_API_KEY",
    async load(model, { baseURL = "", ...connection }) {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ name: "server", baseURL, ...connection })(model);
    },
  },
};
