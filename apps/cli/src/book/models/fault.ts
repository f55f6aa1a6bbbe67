export type FaultCode =
  | "key_rejected"
  | "forbidden"
  | "unknown_model"
  | "not_found"
  | "setting_ignored"
  | "prompt_too_long"
  | "rate_limited"
  | "server_error"
  | "unreachable"
  | "timeout"
  | "reply_blocked"
  | "bad_request"
  | "bad_response";

/** A failure of the provider, as opposed to bad play. Its message never holds the key. */
export class ProviderFault extends Error {
  readonly code: FaultCode;

  constructor(code: FaultCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Faults that the next game would meet too. */
export const LASTING_FAULTS: readonly string[] = [
  "key_rejected",
  "forbidden",
  "unknown_model",
  "not_found",
  "setting_ignored",
  "prompt_too_long",
] satisfies FaultCode[];
