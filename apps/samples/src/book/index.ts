/// <reference path="./raw.d.ts" />
import twoDice from "./starters/2d6.yaml?raw";
import percentile from "./starters/d100.yaml?raw";
import text from "./the-last-post.yaml?raw";

/** The bundled story, as YAML for `readBook` of `@oddsmith/gamebook-agent/yaml`. */
export const storyYaml: string = text;

/** Books to begin from, by their dice. */
export const starters: Readonly<Record<"d100" | "2d6", string>> = {
  d100: percentile,
  "2d6": twoDice,
};
