import { type Command, Option } from "commander";
import { UsageError } from "../../failure.js";
import { integerBetween, numberBetween } from "../../options.js";
import { PROVIDERS, type ProviderName } from "./providers.js";

export interface ModelOptions {
  readonly provider?: ProviderName;
  readonly model?: string;
  readonly baseUrl?: string;
  readonly timeout?: number;
  readonly retries?: number;
}

/** The options with their defaults filled in, and the key from the environment. */
export interface ModelSettings {
  readonly provider: ProviderName;
  readonly model: string;
  readonly baseUrl: string | undefined;
  readonly timeout: number;
  readonly retries: number;
  readonly key: string | undefined;
}

const DEFAULTS = { provider: "google", timeout: 120, retries: 3 } as const;

/** Adds the options of `--player llm`. */
export function addModelOptions(command: Command): Command {
  const provider = new Option("--provider <name>", `${DEFAULTS.provider} by default`);
  return command
    .optionsGroup("With --player llm:")
    .addOption(provider.choices(Object.keys(PROVIDERS)))
    .option("--model <id>", "the model (default: a small one of the provider's)")
    .option("--base-url <url>", "the server, such as http://localhost:11434/v1")
    .option(
      "--timeout <seconds>",
      `the wait for each request (default: ${DEFAULTS.timeout})`,
      numberBetween(0.1, 3600),
    )
    .option(
      "--retries <count>",
      `after a 429, a 5xx or a lost connection (default: ${DEFAULTS.retries})`,
      integerBetween(0, 10),
    );
}

/** Without this, `--model` alone would quietly run the demo player. */
export function refuseStrayModelOptions(options: ModelOptions & { readonly player: string }): void {
  const { player, provider, model, baseUrl, timeout, retries } = options;
  if (player === "llm" || (provider ?? model ?? baseUrl ?? timeout ?? retries) === undefined)
    return;
  throw new UsageError(`The options for a model need --player llm, and the player is ${player}.`);
}

/** Checks all that can be checked without a request. */
export function modelSettings(options: ModelOptions): ModelSettings {
  const { provider, timeout, retries, baseUrl } = { ...DEFAULTS, ...options };
  const { keyVariable, defaultModel } = PROVIDERS[provider];
  const model = options.model ?? defaultModel;
  const key = process.env[keyVariable]?.trim() || undefined;
  if (!model || (!defaultModel && !baseUrl)) {
    throw new UsageError(`--provider ${provider} needs --base-url and --model.`);
  }
  if (baseUrl !== undefined) checkBaseUrl(baseUrl, keyVariable);
  if (defaultModel && !key) {
    throw new UsageError(
      `No API key for ${provider}. Set the environment variable ${keyVariable}.`,
    );
  }
  return { provider, model, baseUrl, timeout, retries, key };
}

// The messages leave the URL out, since it may hold a secret.
function checkBaseUrl(text: string, keyVariable: string): void {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new UsageError("--base-url must be a URL that starts with http:// or https://.");
  }
  const { username, password, search } = new URL(text);
  if (username || password || search) {
    throw new UsageError(`--base-url cannot hold a login or a query. Put a key in ${keyVariable}.`);
  }
}
