import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
} from "react";
import { highlighting } from "./highlighting.js";

/** How long typing must rest before the text is passed on. */
const TYPING_PAUSE = 400;

export interface EditorHandle {
  showLine(line: number): void;
}

interface EditorProps {
  readonly ref: Ref<EditorHandle>;
  readonly label: string;
  readonly text: string;
  onChange(text: string): void;
}

const BASICS: Extension = [
  lineNumbers(),
  history(),
  highlightActiveLine(),
  highlighting,
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ tabindex: "0" }),
];

/** A text editor that draws only the lines in view, so that a book of any length types freely. */
export default function Editor({ ref, label, text, onChange }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  /** The text that the page and the editor last agreed on. */
  const agreed = useRef<string>(null);
  const timer = useRef<number>(undefined);

  const flush = useEffectEvent((): void => {
    if (timer.current === undefined || !view.current) return;
    clearTimeout(timer.current);
    timer.current = undefined;
    agreed.current = view.current.state.doc.toString();
    onChange(agreed.current);
  });

  useEffect(() => {
    const editor = new EditorView({ parent: parent.current ?? undefined });
    const leave = (): void => flush();
    view.current = editor;
    agreed.current = null;
    editor.contentDOM.addEventListener("blur", leave);
    addEventListener("pagehide", leave);
    return () => {
      leave();
      removeEventListener("pagehide", leave);
      editor.destroy();
    };
  }, []);

  useEffect(() => {
    if (text === agreed.current) return;
    agreed.current = text;
    const onEdit = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      clearTimeout(timer.current);
      timer.current = window.setTimeout(flush, TYPING_PAUSE);
    });
    view.current?.scrollDOM.scrollTo(0, 0);
    view.current?.setState(EditorState.create({ doc: text, extensions: [BASICS, onEdit] }));
  }, [text]);

  useEffect(() => view.current?.contentDOM.setAttribute("aria-label", label), [label]);

  useImperativeHandle(ref, () => ({
    showLine(line) {
      if (!view.current) return;
      const { doc } = view.current.state;
      const { to } = doc.line(Math.min(line, doc.lines));
      const effects = EditorView.scrollIntoView(to, { y: "center" });
      view.current.dispatch({ selection: { anchor: to }, effects });
      view.current.focus();
    },
  }));

  return <div ref={parent} />;
}
