const THOUGHT_TAG =
  /[<[◁](\/?)(?:think|thinking|thought|thoughts|reasoning|reflection|scratchpad|analysis|pensamento)[>\]▷]/gi;

/** Where a model that writes in channels starts its thoughts, and its answer. */
const ANALYSIS_CHANNEL = "<|channel|>analysis<|message|>";
const FINAL_CHANNEL = "<|channel|>final<|message|>";

/** A reply without the model's thinking, in which it tries on answers that it does not mean. */
export function withoutThoughts(reply: string): string {
  const text = reply.replace(ANALYSIS_CHANNEL, "<think>").replace(FINAL_CHANNEL, "</think>");
  let visible = "";
  let depth = 0;
  let position = 0;
  for (const tag of text.matchAll(THOUGHT_TAG)) {
    const closes = tag[1] === "/";
    // Some servers send the opening tag with the prompt, so a lone closing tag ends a thought.
    if (depth === 0) visible = closes ? "" : `${visible}${text.slice(position, tag.index)}\n`;
    depth = closes ? Math.max(depth - 1, 0) : depth + 1;
    position = tag.index + tag[0].length;
  }
  return depth === 0 ? visible + text.slice(position) : visible;
}
