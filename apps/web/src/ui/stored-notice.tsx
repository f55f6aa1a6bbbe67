import type { ReactNode } from "react";
import { useText } from "../state/language.js";
import type { StoredState } from "../state/use-stored-state.js";
import { Button } from "./button.js";
import { download } from "./download.js";
import { uiMessages } from "./messages.js";
import { Notice } from "./notice.js";

/** Says what went wrong with stored state, if anything did, and offers the ways out. */
export function StoredNotice({ stored }: { readonly stored: StoredState<unknown> }): ReactNode {
  const text = useText(uiMessages);
  const { damaged, writeError, discardDamaged } = stored;
  if (!damaged) return writeError && <Notice title={text.notStored} detail={writeError} />;
  return (
    <Notice title={text.damaged} detail={damaged.error}>
      <div className="row">
        <Button onClick={() => download("oddsmith-stored.json", damaged.text)}>
          {text.downloadDamaged}
        </Button>
        <Button onClick={discardDamaged}>{text.discardDamaged}</Button>
      </div>
    </Notice>
  );
}
