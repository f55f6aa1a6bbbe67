import { type ReactNode, useRef, useState } from "react";
import { messageOf } from "../state/attempt.js";
import { useText } from "../state/language.js";
import { Button } from "./button.js";
import { uiMessages } from "./messages.js";
import { Notice } from "./notice.js";

const MEGABYTE_LIMIT = 32;

interface FileButtonProps {
  readonly label: string;
  /** File endings, such as `.json,.yaml`. */
  readonly accept: string;
  /** Throws on a bad file, before it changes anything. The message is then shown. */
  onOpen(text: string, name: string): void | Promise<void>;
}

async function textOf(file: File): Promise<string> {
  const { detect } = await import("chardet");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(detect(bytes) as string).decode(bytes);
}

/** Opens a text file in any common encoding. Put it in a `.row`: a fault takes the next line. */
export function FileButton({ label, accept, onOpen }: FileButtonProps): ReactNode {
  const text = useText(uiMessages);
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<{ name: string; detail: string }>();

  const open = async (file: File): Promise<void> => {
    try {
      if (file.size > MEGABYTE_LIMIT * 2 ** 20) throw new Error(text.fileTooLarge(MEGABYTE_LIMIT));
      await onOpen(await textOf(file), file.name);
      setFault(undefined);
    } catch (error) {
      setFault({ name: file.name, detail: messageOf(error) });
    }
  };

  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input
        hidden
        ref={input}
        type="file"
        accept={accept}
        aria-label={label}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Clearing it lets the same file be chosen again after a fix.
          target.value = "";
          if (file) open(file);
        }}
      />
      {fault && <Notice title={text.badFile(fault.name)} detail={fault.detail} />}
    </>
  );
}
