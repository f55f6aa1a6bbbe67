import { type ReactNode, useEffect, useState } from "react";
import type { Link } from "../../state/document/use-link.js";
import { useText } from "../../state/language.js";
import { Button } from "../button.js";
import { Notice } from "../notice.js";
import { documentMessages } from "./messages.js";

const CONFIRMATION_TIME = 2500;

export function CopyLink({ link }: { readonly link: Link }): ReactNode {
  const text = useText(documentMessages);
  const [label, setLabel] = useState<"copyLink" | "linkCopied" | "copyFromAddressBar">("copyLink");

  useEffect(() => {
    if (label === "copyLink") return undefined;
    const timer = setTimeout(() => setLabel("copyLink"), CONFIRMATION_TIME);
    return () => clearTimeout(timer);
  }, [label]);

  const copy = async (): Promise<void> => {
    const address = link.show();
    try {
      await navigator.clipboard.writeText(address);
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
export function LinkNotice({ link }: { readonly link: Link }): ReactNode {
  const text = useText(documentMessages);
  return link.error && <Notice title={text.badLink} detail={link.error} />;
}
