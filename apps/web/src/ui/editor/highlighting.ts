import type { Extension } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin } from "@codemirror/view";

/** Keys and comments look alike in YAML, JSON and Python. In ink, knots, choices and diverts are keys. */
const PATTERNS = {
  data: { comment: /(?<=^|\s)#\s.*/, key: /(?<=^\s*|[-{,]\s)["']?[\w-]+["']?(?=:(?:\s|$))/ },
  ink: { comment: /\/\/.*/, key: /^\s*(?:=.*|[*+][\s*+]*|~|VAR|CONST|LIST)|->\s*[\w.]*/ },
};

export type Syntax = keyof typeof PATTERNS;

const commentMark = Decoration.mark({ class: "editor-comment" });
const keyMark = Decoration.mark({ class: "editor-key" });

/** Colors keys and comments, with no parser on the page. */
export function highlighting(syntax: Syntax): Extension {
  const { comment, key } = PATTERNS[syntax];
  const matcher = new MatchDecorator({
    regexp: new RegExp(`(${comment.source})|${key.source}`, "g"),
    decoration: ([, isComment]) => (isComment ? commentMark : keyMark),
  });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}
