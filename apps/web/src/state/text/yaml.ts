import type { Path } from "@oddsmith/validation";
import { Document, isCollection, isScalar, type Node, parseDocument, visit } from "yaml";

/** Sets the value at a path, or with no value removes it. */
export type Patch = readonly [path: Path, value?: unknown];

const LAYOUT = { lineWidth: 0 };

/** Under this schema every scalar is text, so what an edit does not touch stays as it was typed. */
const AS_TYPED = { schema: "failsafe" };

/** As a person would write it: what holds only plain values takes one line. */
export function toYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, map, path) {
      map.flow = path.length > 1 && map.items.every((pair) => isScalar(pair.value));
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString(LAYOUT);
}

function nodeOf(value: unknown): Node {
  // One level down, so that it is laid out as a part and not as a whole file.
  return parseDocument(toYaml([value]), AS_TYPED).getIn([0], true) as Node;
}

/** Changes a YAML text in place. Its comments, order and layout stay. */
export function patchYaml(text: string, patches: readonly Patch[]): string {
  const document = parseDocument(text, AS_TYPED);
  for (const [path, value] of patches) {
    if (value === undefined) {
      if (document.hasIn(path)) document.deleteIn(path);
      continue;
    }
    const node = nodeOf(value);
    const old = document.getIn(path, true);
    if (isScalar(old) || isCollection(old)) node.comment = old.comment;
    document.setIn(path, node);
  }
  return document.toString(LAYOUT);
}
