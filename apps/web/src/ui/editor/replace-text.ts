import { history } from "@codemirror/commands";
import { Compartment, type EditorState, Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

/** Holds the editor's own undo, so that it can be emptied. */
export const ownUndo: Compartment = new Compartment();

/** The editor would draw all of a change that touches the lines in view, however long. */
const LONGEST_CHANGE = 5000;

/** The one stretch in which two texts differ. */
function differenceOf(before: string, after: string) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head += 1;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/**
 * Shows text that was not typed in the editor, and empties its undo. A small change keeps the
 * layout and the place. Any other starts from `fresh`.
 */
export function replaceText(editor: EditorView, text: string, fresh: () => EditorState): void {
  const { state } = editor;
  const changes = differenceOf(state.doc.toString(), text.replace(/\r\n?/g, "\n"));
  if (state.doc.length === 0 || changes.insert.length > LONGEST_CHANGE) {
    editor.setState(fresh());
    return;
  }
  const annotations = Transaction.remote.of(true);
  editor.dispatch({ changes, annotations, effects: ownUndo.reconfigure([]) });
  editor.dispatch({ effects: ownUndo.reconfigure(history()) });
}
