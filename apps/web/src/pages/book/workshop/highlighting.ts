import type { Extension } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin } from "@codemirror/view";

const COMMENT = /(?<=^|\s)#\s.*/;
const KEY = /(?<=^\s*|[-{,]\s)["']?[\w-]+["']?(?=:(?:\s|$))/;

const comment = Decoration.mark({ class: "book-comment" });
const key = Decoration.mark({ class: "book-key" });

const matcher = new MatchDecorator({
  regexp: new RegExp(`(${COMMENT.source})|${KEY.source}`, "g"),
  decoration: ([, isComment]) => (isComment ? comment : key),
});

/** Colors keys and comments, which look alike in all three formats, with no parser on the page. */
export const highlighting: Extension = ViewPlugin.define(
  (view) => ({
    marks: matcher.createDeco(view),
    update(update) {
      this.marks = matcher.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);
