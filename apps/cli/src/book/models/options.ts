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
  readonly baseUrl: string;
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
    .option("--base-url <url>", "another server for that --provider and its key")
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
  const { provider, timeout, retries } = { ...DEFAULTS, ...options };
  const { keyVariable, defaultModel, address } = PROVIDERS[provider];
  const baseUrl = options.baseUrl ?? address;
  const model = options.model ?? defaultModel;
  const key = process.env[keyVariable]?.trim() || undefined;
  if (!model || baseUrl === undefined) {
    throw new UsageError(`--provider ${provider} needs --base-url and --model.`);
  }
  checkBaseUrl(baseUrl, keyVariable);
  refuseUnclearServer(options, provider);
  if (defaultModel && !key) {
    throw new UsageError(
      `No API key for ${provider}. Set the environment variable ${keyVariable}.`,
    );
  }
  return { provider, model, baseUrl, timeout, retries, key };
}

/** A key goes to its provider's address, or to a URL that was given with that provider's name. */
function refuseUnclearServer(options: ModelOptions, provider: ProviderName): void {
  if (options.baseUrl !== undefined) {
    if (options.provider !== undefined) return;
    const advice = "For a server of your own, add --provider openai-compatible.";
    throw new UsageError(`--base-url needs --provider, to say which key may go there. ${advice}`);
  }
  // Ignoring the variable would be no safer than obeying it: the key may be that other server's.
  const { address, addressVariable, keyVariable } = PROVIDERS[provider];
  const elsewhere = addressVariable && process.env[addressVariable]?.trim().replace(/\/$/, "");
  if (!elsewhere || address === elsewhere || address === `${elsewhere}/v1`) return;
  const advice = `To send ${keyVariable} there, give that URL as --base-url. Or else unset it.`;
  throw new UsageError(`${addressVariable} names another server than ${provider}'s. ${advice}`);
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
