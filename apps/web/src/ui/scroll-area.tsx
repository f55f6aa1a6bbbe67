import type { ComponentProps, ReactNode } from "react";

interface ScrollAreaProps extends ComponentProps<"section"> {
  readonly label: string;
}

/** A region that scrolls, by keyboard too. Set `--scroll-height` to bound its height. */
export function ScrollArea({ label, className = "", ...props }: ScrollAreaProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what takes focus
    <section className={`scroll-area ${className}`} aria-label={label} tabIndex={0} {...props} />
  );
}
