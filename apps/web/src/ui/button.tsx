import type { ComponentProps, MouseEvent, ReactNode } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  readonly variant?: "primary" | "quiet";
}

export function Button({ variant, className, ...props }: ButtonProps): ReactNode {
  const classes = ["button", variant, className].filter(Boolean).join(" ");
  return <button type="button" className={classes} {...props} />;
}

/** For a click that puts another button under the pointer: a double click then counts once. */
export function singleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
