import { type ReactNode, useMemo } from "react";
import { parse } from "sugar-high/core";
import * as typescript from "sugar-high/lang/typescript";
import { useText } from "../state/language.js";
import { uiMessages } from "./messages.js";
import { Panel } from "./page.js";
import { ScrollArea } from "./scroll-area.js";

export interface CodeProps {
  /** Import it with `?raw` from a real file, so that the compiler keeps it true. */
  readonly source: string;
  /** The page's own values for some of its constants, by name. */
  readonly constants?: Readonly<Record<string, unknown>>;
  /** What it prints, once the page has worked that out. */
  readonly prints?: string;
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

/** JSON on one line, with keys as code has them. */
function literalOf(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/^( *)"(\w+)":/gm, "$1$2:")
    .replace(/\n */g, " ");
}

function withConstants(source: string, constants: CodeProps["constants"] = {}): string {
  return source.replace(/^const (\w+) = .*;$/gm, (line, name) =>
    Object.hasOwn(constants, name) ? `const ${name} = ${literalOf(constants[name])};` : line,
  );
}

/** The panel with the few lines of code that give a page's result. */
export function CodeSample({ source, constants, prints }: CodeProps): ReactNode {
  const text = useText(uiMessages);
  const code = withConstants(source, constants);
  const highlighted = useMemo(() => highlight(code), [code]);
  return (
    <Panel title={text.codeTitle}>
      <ScrollArea label="TypeScript" className="code">
        <pre lang="en">
          <code>{highlighted}</code>
        </pre>
      </ScrollArea>
      {prints !== undefined && (
        <p className="small muted code-output">
          {text.codePrints} <samp>{prints}</samp>
        </p>
      )}
    </Panel>
  );
}
