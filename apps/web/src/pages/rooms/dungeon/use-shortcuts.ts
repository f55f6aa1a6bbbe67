import { useEffect } from "react";

const TYPING = "input:not([type=range]), select, [contenteditable], dialog *";

/** Runs an action when its letter is pressed anywhere but in a field. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  useEffect(() => {
    const listen = ({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isTyping = target instanceof Element && target.matches(TYPING);
      if (!(isTyping || repeat || ctrlKey || metaKey || altKey)) actions[key.toLowerCase()]?.();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [actions]);
}
