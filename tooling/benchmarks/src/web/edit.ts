import type { Locator, Page } from "playwright-core";

/** Something that a visitor does: keys pressed on a control. A page's edits run in order. */
export interface Edit {
  readonly name: string;
  /** Sets the scene, and is not measured. */
  prepare?(page: Page): Promise<void>;
  control(page: Page): Locator;
  /** Playwright's key names, such as `ArrowRight` or `Enter`. */
  readonly keys: readonly string[];
  /** What follows the keys and is measured with them, such as a wait for long work. */
  finish?(page: Page): Promise<void>;
}
