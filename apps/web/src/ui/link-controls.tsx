import { type ReactNode, useEffect, useState } from "react";
import { useText } from "../state/language.js";
import type { LinkedState } from "../state/use-linked-state.js";
import { Button } from "./button.js";
import { uiMessages } from "./messages.js";
import { Notice } from "./notice.js";

const CONFIRMATION_TIME = 2500;

export function CopyLink({
  linked,
}: {
  readonly linked: Pick<LinkedState<unknown>, "link">;
}): ReactNode {
  const text = useText(uiMessages);
  const [label, setLabel] = useState<"copyLink" | "linkCopied" | "copyFromAddressBar">("copyLink");

  useEffect(() => {
    if (label === "copyLink") return undefined;
    const timer = setTimeout(() => setLabel("copyLink"), CONFIRMATION_TIME);
    return () => clearTimeout(timer);
  }, [label]);

  const copy = async (): Promise<void> => {
    history.replaceState(null, "", linked.link());
    try {
      await navigator.clipboard.writeText(location.href);
      setLabel("linkCopied");
    } catch {
      // Plain HTTP has no clipboard, and a browser may deny it.
      setLabel("copyFromAddressBar");
    }
  };
  return (
    <Button aria-live="polite" onClick={copy}>
      {text[label]}
    </Button>
  );
}

/** Says why the link that opened the page was not used, if it was not. */
export function LinkNotice({
  linked,
}: {
  readonly linked: Pick<LinkedState<unknown>, "error">;
}): ReactNode {
  const text = useText(uiMessages);
  return linked.error && <Notice title={text.badLink} detail={linked.error} />;
}
