import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../failure.js";
import { integerBetween, numberBetween } from "../../options.js";
import { EFFORTS, type Effort, PROVIDERS, type ProviderName } from "./providers.js";

export interface ModelOptions {
  readonly provider?: ProviderName;
  readonly model?: string;
  readonly baseUrl?: string;
  readonly timeout?: number;
  readonly retries?: number;
  readonly temperature?: number;
  readonly maxTokens?: number;
  readonly reasoningEffort?: Effort;
  readonly objective?: string;
  readonly storyLimit?: number;
}

/** The options with their defaults filled in, and the key from the environment. */
export interface ModelSettings {
  readonly provider: ProviderName;
  readonly model: string;
  readonly baseUrl: string;
  readonly timeout: number;
  readonly retries: number;
  readonly temperature: number | undefined;
  readonly maxTokens: number | undefined;
  readonly reasoningEffort: Effort | undefined;
  readonly key: string | undefined;
}

const MODEL_GROUP = "With --player llm:";
const DEFAULTS = { provider: "google", timeout: 120, retries: 3 } as const;

/** Adds the options of `--player llm`. */
export function addModelOptions(command: Command): Command {
  const provider = new Option("--provider <name>", `${DEFAULTS.provider} by default`);
  const effort = new Option(
    "--reasoning-effort <level>",
    "how much it thinks; the provider's by default",
  );
  return command
    .optionsGroup(MODEL_GROUP)
    .addOption(provider.choices(Object.keys(PROVIDERS)))
    .option("--model <id>", "the model (default: a small one of the provider's)")
    .option("--base-url <url>", "another server for that --provider and its key")
    .option("--objective <text>", "the aim that it is told (default: the book's)", someWords)
    .option("--temperature <t>", "from 0 to 2 (default: the provider's)", numberBetween(0, 2))
    .option(
      "--max-tokens <count>",
      "the most in one reply, thoughts included (default: the provider's)",
      integerBetween(1, 10_000_000),
    )
    .addOption(effort.choices(EFFORTS))
    .option(
      "--story-limit <characters>",
      "the most of the story so far that a prompt holds (default: 40000)",
      integerBetween(1, 100_000_000),
    )
    .option(
      "--timeout <seconds>",
      `the wait for each request (default: ${DEFAULTS.timeout})`,
      numberBetween(0.1, 3600),
    )
    .option(
      "--retries <count>",
      `after a 408, a 429, a 5xx or a lost connection (default: ${DEFAULTS.retries})`,
      integerBetween(0, 10),
    );
}

function someWords(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("Expected some words.");
  return text.trim();
}

/** Without this, `--model` alone would quietly run the demo player. */
export function refuseStrayModelOptions(command: Command): void {
  const given = command.opts();
  const stray = command.options.find(
    (option) => option.helpGroupHeading === MODEL_GROUP && option.attributeName() in given,
  );
  if (given.player === "llm" || !stray) return;
  const message = `The options for a model need --player llm, and the player is ${given.player}`;
  throw new UsageError(`${message}: found ${stray.long}.`);
}

/** Checks all that can be checked without a request. */
export function modelSettings(options: ModelOptions): ModelSettings {
  const { provider, timeout, retries, temperature, maxTokens } = { ...DEFAULTS, ...options };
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
  const reasoningEffort = effortOf(options, provider, model);
  return {
    provider,
    model,
    baseUrl,
    timeout,
    retries,
    temperature,
    maxTokens,
    reasoningEffort,
    key,
  };
}

function effortOf(
  { reasoningEffort, temperature }: ModelOptions,
  provider: ProviderName,
  model: string,
): Effort | undefined {
  const { efforts, defaultModel } = PROVIDERS[provider];
  if (reasoningEffort === undefined) {
    // OpenAI's default model takes a temperature only while it does not reason.
    const needsNone = provider === "openai" && model === defaultModel && temperature !== undefined;
    return needsNone ? "none" : undefined;
  }
  if (efforts.includes(reasoningEffort)) return reasoningEffort;
  throw new UsageError(`For ${provider}, --reasoning-effort is one of: ${efforts.join(", ")}.`);
}

/** A key goes to its provider's address, or to a URL that was given with that provider's name. */
function refuseUnclearServer(options: ModelOptions, provider: ProviderName): void {
  if (options.baseUrl !== undefined) {
    if (options.provider !== undefined) return;
    const advice = "For a server of your own, add --provider openai-compatible.";
    throw new UsageError(`--base-url needs --provider, to say which key may go there. ${advice}`);
  }
  // The key may belong to the server that the variable names, so it is sent to neither.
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
