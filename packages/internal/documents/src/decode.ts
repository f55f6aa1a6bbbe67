import { isomorphicDecode, legacyHookDecode } from "@exodus/bytes/encoding.js";
import { chardet } from "jschardet";

const WESTERN = ["utf-8", "cp1252"];
const ALL = [...WESTERN, "cp1251", "cp932"];

/**
 * Three bytes in a row outside ASCII, or the first byte of a kana. A file with neither is offered
 * only the Western encodings. No option of the detector does this, and without it about one table
 * in eight of eleven accented names, such as "Núñez", is taken for Russian or Japanese.
 */
const NOT_WESTERN = /[\x80-\xff]{3}|[\x81-\x83]/;

export interface DecodedText {
  readonly text: string;
  /** The encoding that was taken, if it is not Unicode. Nothing in the bytes can confirm it. */
  readonly guessedEncoding: string | undefined;
}

/** Reads UTF-8, UTF-16 with its byte order mark, Windows-1252 or 1251, or Shift_JIS. For apps only. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const raw = isomorphicDecode(bytes);
  const includeEncodings = NOT_WESTERN.test(raw) ? ALL : WESTERN;
  // All of it is read, since the one accent may come last.
  const options = { includeEncodings, maxBytes: bytes.length + 1 };
  // The web's name for Microsoft's Japanese encoding is Shift_JIS.
  const encoding =
    chardet.detect(bytes, options).encoding?.replace("CP932", "Shift_JIS") ?? "utf-8";
  // Plain ASCII reads the same in them all, and may be given the name of any.
  const isGuess = !/^utf/i.test(encoding) && /[\x80-\xff]/.test(raw);
  return {
    text: legacyHookDecode(bytes, encoding),
    guessedEncoding: isGuess ? encoding : undefined,
  };
}
