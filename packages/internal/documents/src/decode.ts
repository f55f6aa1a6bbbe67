import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

/** The text of a file in UTF-8, Windows-1252, or UTF-16 with its byte order mark. For apps only. */
export function decodeText(bytes: Uint8Array): string {
  // All of it is read, since the one accent may come last.
  const options = { includeEncodings: ["utf-8", "cp1252"], maxBytes: bytes.length + 1 };
  return legacyHookDecode(bytes, chardet.detect(bytes, options).encoding ?? "utf-8");
}
