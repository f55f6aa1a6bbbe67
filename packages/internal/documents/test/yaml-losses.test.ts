import { describe, expect, it } from "vitest";
import { loadDocument } from "../src/index.js";
import { parseYaml } from "../src/yaml.js";

const isText = ([key]) => key === "text" || key === "goto";
const read = (text) =>
  loadDocument(parseYaml(`first: 1\n${text}\nlast: 1`, isText), (value) => value);

describe("a tag", () => {
  it.each([
    "when: ! night",
    "when: !night",
    "when: !(night or rain)",
    "when: !! night",
    "when: ! 'night'",
    "when: ! { flag: night }",
    "rat: { when: ! night }",
    "! night: 1",
  ])("is refused in %j", (text) => {
    expect(() => read(text)).toThrow(/^line 2: .*takes a leading "!" for a tag/);
  });

  it("is read if it is one of YAML's own, and is text in quotes", () => {
    expect(read('a: !!str 3\nb: "! night"')).toMatchObject({ a: "3", b: "! night" });
  });
});

describe("a #", () => {
  it.each([
    ["text: A chest marked #3 stands here.", "#3 stands here."],
    ["text: You win. #1 at last!", "#1 at last!"],
    ["text: Join us in #general", "#general"],
    ["text: Channel #general is quiet.", "#general is quiet."],
    ["text: Press the # key.", "# key."],
    ["text: #1 is the way.", "#1 is the way."],
    ["label: Potion #2", "#2"],
    ["color: #ff8800", "#ff8800"],
  ])("in %j is refused at its line", (text, lost) => {
    expect(() => read(text)).toThrow(new RegExp(`^line 2, \\w+: .*"${lost}" would be lost`));
  });

  it("is refused at each place, in a list and on a text's last line", () => {
    expect(() => read("text:\n  - Room #1\n  - A long\n    hall, #2")).toThrow(/^line 3.*\nline 5/);
  });

  it.each([
    ["text: Go north # to the cave.", "Go north"],
    ["text: Fight # 3 rounds", "Fight"],
    ["text: The end. #TODO rewrite", "The end."],
    ["text: Go north  #2nd way", "Go north"],
    ["text: Leave #todo", "Leave"],
    ['text: "Room #1" #2', "Room #1"],
    ["text: C# or F#3", "C# or F#3"],
    ["text: >- #1\n  Room #1", "Room #1"],
    ["goto: cave #todo", "cave"],
    ["hp: 10 #12", 10],
    ["damage: 2d6 #1d8", "2d6"],
    ["when: depth > 2 #3 was too late", "depth > 2"],
    ["when: not night #why", "not night"],
    ["rat: #common", null],
    ["text: # to write", null],
    ["text: #1\n  - One", ["One"]],
    ["rat:\n#1", null],
  ])("in %j is a comment, or is kept", (text, value) => {
    expect(Object.values(read(text))[1]).toEqual(value);
  });
});

it.each([
  ["a: { hit: clamp(x, 0, 1) }", 'the comma after "clamp(x" ends the value'],
  ["a: { text: Hello, stranger, goto: 2 }", 'the comma after "Hello"'],
  ["a: { weight: 0,5 }", 'the comma after "0"'],
  ['text: "Halt," he says.', "starts with a quote"],
  ['a: { text: "Halt," he says., goto: 2 }', "starts with a quote"],
  ["text: 'Tis dark.\nb: 1\nc: 2", "starts with a quote"],
  ["text: 'Tis the cat's.", "starts with a quote"],
  ["text: {name} waves.", "starts with { in quotes"],
  ["text: [Locked] A door.", "starts with [ in quotes"],
  ["text: *sigh* Fine.", "starts with * in quotes"],
  ["text: &mdash; Who is there?", "starts with & in quotes"],
  ["text: @home", "in quotes"],
  ["a: { weight: night ? 1 : 2 }", 'contains ": " in quotes'],
])("names the cause of %j, at its line", (text, cause) => {
  expect(() => read(text)).toThrow(/^line 2\b/);
  expect(() => read(text)).toThrow(cause);
});

it("names a # that has taken a closing brace", () => {
  expect(() => read("a: { text: Chest #3, goto: 2 }")).toThrow("the start of a comment");
});

it("reads names with no value inside { }", () => {
  const { a, b } = read("a: { rat, bat }\nb: { hp: 3, boss, name: 'Ogre', big }");
  expect([a, b]).toEqual([
    { rat: null, bat: null },
    { hp: 3, boss: null, name: "Ogre", big: null },
  ]);
});
