import { expect, it } from "vitest";
import { assertBounded, fail, nearestName, own, printable, setOwn } from "../src/index.js";

it("lets no escape sequence through", () => {
  expect(printable("a\x1b[2Jb\x9b1m\r\nc\td\u202e")).toBe("a\ufffd[2Jb\ufffd1m\nc d\ufffd");
  expect(() => fail("bad", ["\x1b[0m"], "No.")).toThrow("\ufffd[0m: No.");
});

it("suggests a name only when it is close", () => {
  const clubs = ["Real Madrid", "São Paulo", "b"];
  expect(nearestName("real madird", clubs)).toBe("Real Madrid");
  expect(nearestName("SAO PAULO", clubs)).toBe("São Paulo");
  expect(nearestName("Arsenal", clubs)).toBeUndefined();
  expect(nearestName("a", clubs)).toBeUndefined();
});

it("treats prototype names as ordinary keys", () => {
  const record = {};
  expect(own(record, "constructor")).toBeUndefined();
  setOwn(record, "__proto__", 4);
  expect(JSON.stringify(record)).toBe('{"__proto__":4}');
});

it("refuses data that contains itself", () => {
  const loop = [];
  loop.push(loop);
  expect(() => assertBounded(loop)).toThrow(expect.objectContaining({ code: "limit_exceeded" }));
});
