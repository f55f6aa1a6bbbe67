// Thoughts come between tags, or on a channel: Gemma's `thought`, or gpt-oss's `analysis`.
const TAG = "(?:think|thinking|thoughts?|reasoning|reflection|scratchpad|analysis)[>\\]▷]";
const OPENING = new RegExp(`[<[◁]${TAG}|<\\|channel\\|?>\\s?(?:thought|analysis)`, "i");
const CLOSING = new RegExp(`[<[◁]/${TAG}|<channel\\|>|<\\|channel\\|>final<\\|message\\|>`, "i");
const END_OF_TURN = /<\|(?:return|end|im_end)\|>|<turn\|>|<end_of_turn>/g;

/** What follows the last thought. A thought may lack its opening tag, or be cut off. */
export function withoutThoughts(reply: string): string {
  const afterThoughts = reply.split(CLOSING).pop() ?? "";
  const [answer = ""] = afterThoughts.split(OPENING);
  return answer.replace(END_OF_TURN, "");
}
