import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * Serves a model on loopback for one test. `script(prompt, request)` gives its reply: text, or
 * `{ content, finish, usage }`, or `{ status, body }` for a response of any other kind.
 */
export async function scriptedModel(script, provider = "openai-compatible") {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const request = await json(incoming);
    requests.push(request);
    const reply = await script(request.messages?.[0].content, request);
    const {
      status = 200,
      body,
      ...completion
    } = typeof reply === "string" ? { content: reply } : reply;
    response.writeHead(status, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(body ?? bodyOf(completion)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const args = [
    "--player",
    "llm",
    "--provider",
    provider,
    "--model",
    "scripted",
    "--base-url",
    url,
  ];
  return { url, args, requests };
}

function bodyOf({
  content,
  finish = "stop",
  usage = { prompt_tokens: 100, completion_tokens: 10 },
}) {
  return { choices: [{ message: { role: "assistant", content }, finish_reason: finish }], usage };
}
