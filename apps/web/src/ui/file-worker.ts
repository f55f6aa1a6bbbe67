// Finding the encoding of a few megabytes takes seconds, which would freeze the page.
import { detect } from "chardet";
import { expose } from "comlink";

async function decode(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(detect(bytes) as string).decode(bytes);
}

export type Decoder = typeof decode;

expose(decode);
