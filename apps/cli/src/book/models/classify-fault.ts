import { APICallError } from "ai";
import { shortened } from "../../terminal/wording.js";
import { type FaultCode, ProviderFault } from "./fault.js";
import type { ModelSettings } from "./options.js";
import { PROVIDERS } from "./providers.js";

/** Anything shorter is a placeholder such as "x", and hiding it would garble the replies. */
const SHORTEST_KEY = 6;
/** Some servers quote the start of a key, and star the rest. */
const KEY_START = 8;
const LONGEST_REASON = 300;

const BAD_KEY =
  /(?:invalid|incorrect)[ _-](?:x-)?api.key|api.key.(?:is )?(?:not valid|invalid|expired)/i;
const NO_MODEL =
  /model_not_found|"model: |\bmodel.{0,200}(?:not found|not exist)|(?:unknown|no such) model/i;
const TOO_LONG =
  /context[ _](?:length|size|window)|prompt is too long|input token count|too many (?:input )?tokens/i;

export function withoutKey(text: string, { key = "" }: ModelSettings): string {
  return key.length < SHORTEST_KEY ? text : text.replaceAll(key, "[key]");
}

export function blocked(settings: ModelSettings, reason?: string): ProviderFault {
  const why = reason ? `, with the reason "${reason}"` : "";
  const message = `The content filter of ${settings.provider} blocked the reply${why}.`;
  return new ProviderFault("reply_blocked", withoutKey(message, settings));
}

/** The error that a response's body holds, if any. One with no status of its own counts as a 500. */
export function errorIn(body: string): { status: number; message: string } | undefined {
  try {
    const { error } = JSON.parse(body);
    if (!error) return undefined;
    const code = Number(error.code);
    return { status: code >= 400 && code < 600 ? code : 500, message: String(error.message ?? "") };
  } catch {
    return undefined;
  }
}

/** Names the cause of a failed request, the last of this many tries. */
export function faultOf(error: unknown, settings: ModelSettings, tries: number): ProviderFault {
  if (error instanceof ProviderFault) return error;
  const { provider, model, timeout } = settings;
  if (isTimeout(error)) {
    const advice = "Raise --timeout to wait longer.";
    return new ProviderFault("timeout", `${model} timed out after ${timeout} s. ${advice}`);
  }
  const reason = reasonOf(error, settings);
  if (!APICallError.isInstance(error)) {
    return new ProviderFault("bad_response", `The request to ${provider} failed: ${reason}`);
  }

  const after = tries === 1 ? "" : ` after ${tries} tries`;
  if (error.statusCode !== undefined) return faultOfResponse(error, settings, after);
  const { origin } = new URL(error.url);
  return new ProviderFault("unreachable", `Cannot reach ${origin}${after}. ${reason}`);
}

function faultOfResponse(
  error: APICallError,
  settings: ModelSettings,
  after: string,
): ProviderFault {
  const { provider, model } = settings;
  const { statusCode = 0, responseBody: body = "" } = error;
  const status = statusCode < 300 ? (errorIn(body)?.status ?? statusCode) : statusCode;
  const reason = reasonOf(error, settings);
  const fault = (code: FaultCode, what: string, advice = `: ${reason}`): ProviderFault =>
    new ProviderFault(code, `${provider} ${what} (HTTP ${statusCode})${after}${advice}`);
  if (status === 429) return fault("rate_limited", "is over its rate limit or quota");
  // Google answers a bad key with 400.
  if (status === 401 || ([400, 403].includes(status) && BAD_KEY.test(body))) {
    const advice = `. Check ${PROVIDERS[provider].keyVariable}.`;
    return fault("key_rejected", "rejected the API key", advice);
  }
  if (status >= 300 && status < 400) {
    const advice = ". A key is never sent on. Give the final address as --base-url.";
    return fault("bad_response", "redirects", advice);
  }
  // A blocked prompt comes back from Google with no candidates, which the SDK cannot parse.
  if (/"blockReason"|"content_filter"/.test(body)) return blocked(settings);
  if (status === 403) return fault("forbidden", "refused access");
  if (TOO_LONG.test(body)) return fault("prompt_too_long", "found the prompt too long");
  if (status >= 500 || status === 408) return fault("server_error", "failed");
  if (status < 300) return fault("bad_response", "gave no reply");
  if (NO_MODEL.test(body)) return fault("unknown_model", `has no model "${model}"`);
  if (status === 404) return fault("not_found", "found nothing for that --model and --base-url");
  return fault("bad_request", "refused the request");
}

function isTimeout(error: unknown): boolean {
  return error instanceof Error && (error.name === "AbortError" || isTimeout(error.cause));
}

/** The server's own words. Where its body is not in the provider's form, the SDK loses them. */
function reasonOf(error: unknown, settings: ModelSettings): string {
  const message = error instanceof Error ? error.message : String(error);
  const body = (APICallError.isInstance(error) && error.responseBody) || "";
  const isFromBody = message !== "" && body.includes(JSON.stringify(message).slice(1, -1));
  const { key = "" } = settings;
  const words = withoutKey(isFromBody ? message : body || message, settings).split(/\s+/);
  const isKey = (word: string) => key.length >= KEY_START && word.includes(key.slice(0, KEY_START));
  return shortened(words.map((word) => (isKey(word) ? "[key]" : word)).join(" "), LONGEST_REASON);
}
