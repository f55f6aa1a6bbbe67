export type FaultCode =
  | "key_rejected"
  | "unknown_model"
  | "rate_limited"
  | "server_error"
  | "unreachable"
  | "timeout"
  | "reply_blocked"
  | "reply_truncated"
  | "bad_response";

/** A failure of the provider, as opposed to bad play. Its message never holds the key. */
export class ProviderFault extends Error {
  readonly code: FaultCode;

  constructor(code: FaultCode, message: string) {
    super(message);
    this.code = code;
  }
}
