import { type ReactNode, useEffect, useRef, useState } from "react";
import { messageOf } from "../state/attempt.js";
import { connect, runOnce } from "../state/jobs/worker.js";
import { useText } from "../state/language.js";
import { Button } from "./button.js";
import type { Decoder } from "./file-worker.js";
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

function textOf(file: File): ReturnType<Decoder> {
  const worker = new Worker(new URL("./file-worker.ts", import.meta.url), { type: "module" });
  return runOnce(connect<Decoder>(worker), (decode) => decode(file));
}

/** Opens a text file in any common encoding. Put it in a `.row`: a notice takes the next line. */
export function FileButton({ label, accept, onOpen }: FileButtonProps): ReactNode {
  const text = useText(uiMessages);
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<{ name: string; detail: string }>();
  const [guess, setGuess] = useState<{ name: string; encoding: string }>();
  const [isReading, setReading] = useState(false);

  // A large file takes a while, and what was edited meanwhile must not be lost to an old handler.
  const latestOnOpen = useRef<typeof onOpen>(undefined);
  useEffect(() => {
    latestOnOpen.current = onOpen;
    return () => {
      latestOnOpen.current = undefined;
    };
  });

  const open = async (file: File): Promise<void> => {
    setReading(true);
    setGuess(undefined);
    try {
      if (file.size > MEGABYTE_LIMIT * 2 ** 20) throw new Error(text.fileTooLarge(MEGABYTE_LIMIT));
      const { text: content, guessedEncoding } = await textOf(file);
      if (guessedEncoding) setGuess({ name: file.name, encoding: guessedEncoding });
      await latestOnOpen.current?.(content, file.name);
      setFault(undefined);
    } catch (error) {
      setFault({ name: file.name, detail: messageOf(error) });
    }
    setReading(false);
  };

  return (
    <>
      <Button aria-busy={isReading} onClick={() => isReading || input.current?.click()}>
        {isReading ? text.reading : label}
      </Button>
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
      {guess && <Notice tone="warn" title={text.guessedEncoding(guess.name, guess.encoding)} />}
    </>
  );
}
