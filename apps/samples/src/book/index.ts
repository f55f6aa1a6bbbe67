/// <reference path="./raw.d.ts" />
import text from "./the-last-post.yaml?raw";

/** The bundled story, as YAML for `readBook` of `@oddsmith/gamebook-agent/yaml`. */
export const storyYaml: string = text;
