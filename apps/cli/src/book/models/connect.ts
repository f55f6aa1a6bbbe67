import type { Complete } from "@oddsmith/gamebook-agent";
import { APICallError, generateText, RetryError } from "ai";
import { ProviderFault } from "./fault.js";
import type { ModelSettings } from "./options.js";
import { PROVIDERS } from "./providers.js";

/** Anything shorter is a placeholder such as "x", and hiding it would garble the replies. */
const SHORTEST_KEY = 6;
const LONGEST_DETAIL = 300;

/** A `complete` for the model. It throws a `ProviderFault` when the provider lets it down. */
export async function connect(settings: ModelSettings): Promise<Complete> {
  // The SDK would write its warnings to standard output.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const model = await PROVIDERS[settings.provider].load(settings.model, {
    apiKey: settings.key,
    baseURL: settings.baseUrl,
    fetch: fetchWithin(settings.timeout),
  });
  return async (prompt, { signal }) => {
    const request = { model, prompt, abortSignal: signal, maxRetries: settings.retries };
    const { text, finishReason } = await generateText(request).catch((error: unknown) => {
      signal?.throwIfAborted();
      throw faultOf(RetryError.isInstance(error) ? error.lastError : error, settings);
    });
    // These two come with status 200, and a reply that is empty or partial.
    if (finishReason === "content-filter") throw blocked(settings);
    if (finishReason === "length") {
      const message = `The reply of ${settings.model} was truncated at its token limit.`;
      throw new ProviderFault("reply_truncated", message);
    }
    return withoutKey(text, settings);
  };
}

/** Gives each request its own time limit, so that waiting to retry does not use it up. */
function fetchWithin(seconds: number): typeof fetch {
  return (url, init) => {
    const limit = new AbortController();
    // On Node 20, an `AbortSignal.timeout` that only `any` refers to is collected and never fires.
    setTimeout(() => limit.abort(), seconds * 1000).unref();
    const signal = AbortSignal.any(init?.signal ? [init.signal, limit.signal] : [limit.signal]);
    // A redirect that was followed would take a key in `x-api-key` along to any server.
    return fetch(url, { ...init, signal, redirect: "manual" });
  };
}

function withoutKey(text: string, { key = "" }: ModelSettings): string {
  return key.length < SHORTEST_KEY ? text : text.replaceAll(key, "[key]");
}

function blocked({ provider }: ModelSettings): ProviderFault {
  return new ProviderFault("reply_blocked", `The content filter of ${provider} blocked the reply.`);
}

function isTimeout(error: unknown): boolean {
  return error instanceof Error && (error.name === "AbortError" || isTimeout(error.cause));
}

function faultOf(error: unknown, settings: ModelSettings): ProviderFault {
  const { provider, model, timeout, retries } = settings;
  if (isTimeout(error)) {
    const advice = "Raise --timeout to wait longer.";
    return new ProviderFault("timeout", `${model} timed out after ${timeout} s. ${advice}`);
  }
  const said = error instanceof Error ? error.message : String(error);
  const detail = withoutKey(said, settings).slice(0, LONGEST_DETAIL);
  if (!APICallError.isInstance(error)) {
    return new ProviderFault("bad_response", `The request to ${provider} failed: ${detail}`);
  }

  const { statusCode: status, responseBody = "" } = error;
  const tries = retries === 0 ? "" : ` after ${retries + 1} tries`;
  if (status === undefined) {
    const { origin } = new URL(error.url);
    return new ProviderFault("unreachable", `Cannot reach ${origin}${tries}. ${detail}`);
  }
  // Google answers a bad key with 400. A server's own words are left out: some quote part of it.
  if (status === 401 || status === 403 || (status === 400 && /api.key/i.test(responseBody))) {
    const advice = `Check ${PROVIDERS[provider].keyVariable}.`;
    const message = `${provider} rejected the API key (HTTP ${status}). ${advice}`;
    return new ProviderFault("key_rejected", message);
  }
  if (status >= 300 && status < 400) {
    const advice = "A key is never sent on. Give the final address as --base-url.";
    return new ProviderFault("bad_response", `${provider} redirects (HTTP ${status}). ${advice}`);
  }
  if (status === 404 || responseBody.includes("model_not_found")) {
    const isOwnAddress = settings.baseUrl === PROVIDERS[provider].address;
    const advice = isOwnAddress ? "Check --model." : "Check --model and --base-url.";
    return new ProviderFault("unknown_model", `${provider} has no model "${model}". ${advice}`);
  }
  // A blocked prompt comes back from Google with no candidates, which the SDK cannot parse.
  if (/"blockReason"|"content_filter"/.test(responseBody)) return blocked(settings);
  if (status === 429) {
    const message = `${provider} is over its rate limit or quota (HTTP 429)${tries}: ${detail}`;
    return new ProviderFault("rate_limited", message);
  }
  return status >= 500
    ? new ProviderFault("server_error", `${provider} failed (HTTP ${status})${tries}: ${detail}`)
    : new ProviderFault("bad_response", `${provider} gave no reply (HTTP ${status}): ${detail}`);
}
