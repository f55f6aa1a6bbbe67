import { setTimeout as sleep } from "node:timers/promises";
import { APICallError } from "ai";
import { faultOf } from "./classify-fault.js";
import { ProviderFault } from "./fault.js";
import type { ModelSettings } from "./options.js";

const FIRST_WAIT_SECONDS = 2;
/** A server that asks for longer means a quota, which is better resumed than waited for. */
const LONGEST_WAIT_SECONDS = 300;

/** Tries a request again while that may help, and then throws a `ProviderFault`. */
export async function withRetries<T>(
  request: () => Promise<T>,
  settings: ModelSettings,
  signal: AbortSignal | undefined,
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      signal?.throwIfAborted();
      const fault = faultOf(error, settings, tries);
      const isPassing = ["rate_limited", "server_error", "unreachable"].includes(fault.code);
      if (!isPassing || tries > settings.retries) throw fault;
      const asked = waitAskedBy(error);
      if (asked !== undefined && asked > LONGEST_WAIT_SECONDS) {
        throw new ProviderFault(
          fault.code,
          `${fault.message} It asks to wait ${Math.ceil(asked)} s.`,
        );
      }
      const seconds = asked ?? FIRST_WAIT_SECONDS * 2 ** (tries - 1);
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}

/** In seconds: from the headers, or from the `RetryInfo` that Google puts in the body. */
function waitAskedBy(error: unknown): number | undefined {
  if (!APICallError.isInstance(error)) return undefined;
  const { responseHeaders: headers = {}, responseBody: body = "" } = error;
  const waits = [
    Number(/"retryDelay"\s*:\s*"([\d.]+)s"/.exec(body)?.[1]),
    Number(headers["retry-after-ms"]) / 1000,
    Number(headers["retry-after"]),
    (Date.parse(headers["retry-after"] ?? "") - Date.now()) / 1000,
  ];
  return waits.find((seconds) => seconds >= 0);
}
