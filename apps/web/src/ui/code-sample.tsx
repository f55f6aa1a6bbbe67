import { memo, type ReactNode } from "react";
import { parse } from "sugar-high/core";
import * as typescript from "sugar-high/lang/typescript";
import { useText } from "../state/language.js";
import { uiMessages } from "./messages.js";
import { Panel } from "./page.js";
import { ScrollArea } from "./scroll-area.js";

interface CodeProps {
  /** Import it with `?raw` from a real file, so that the compiler keeps it true. */
  readonly source: string;
}

function highlight(source: string): ReactNode[] {
  return parse(source.trim(), typescript).lines.map((line) => {
    let column = 0;
    const tokens = line.tokens.map(({ type, value }) => {
      column += value.length;
      return (
        <span key={`${column} ${value}`} data-token={type}>
          {value}
        </span>
      );
    });
    return (
      <span key={line.index}>
        {tokens}
        {"\n"}
      </span>
    );
  });
}

/** The panel that shows the few lines of code behind a page. */
export const CodeSample: (props: CodeProps) => ReactNode = memo(({ source }: CodeProps) => {
  const text = useText(uiMessages);
  return (
    <Panel title={text.codeTitle}>
      <ScrollArea label="TypeScript" className="code">
        <pre lang="en">
          <code>{highlight(source)}</code>
        </pre>
      </ScrollArea>
    </Panel>
  );
});
