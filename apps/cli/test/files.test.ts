import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAIN, oddsmith, oddsmithJson, oddsmithProcess, scratchFile } from "./run-cli.js";

const LOOP = "1: {text: Again., choices: [{goto: 1}, {goto: 2}]}\n2: {text: Out., win: true}";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const read = (file) => fs.readFileSync(file, "utf8");
const besides = (file) => fs.readdirSync(dirname(file));
const onPosix = test.skipIf(process.platform === "win32");

async function newClub(file = scratchFile("club.json")) {
  await oddsmithJson(["tactics", "club", "new", file, "4-4-2", "4-3-3"]);
  return file;
}

/** Runs the CLI where no file may pass two blocks. */
function onSmallDisk(args, stdout = "pipe") {
  const script = ['ulimit -f 2; exec "$@"', "sh", process.execPath, MAIN, ...args];
  return spawnSync("sh", ["-c", ...script], {
    encoding: "utf8",
    stdio: ["ignore", stdout, "pipe"],
  });
}

/** Starts a command for a person, and returns once it waits for a choice. */
async function atPrompt(args) {
  const child = spawn(process.execPath, [MAIN, ...args, "--player", "human"], { env: {} });
  onTestFinished(() => void child.kill("SIGKILL"));
  await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  return child;
}

describe("reading", () => {
  const text = read(fixture("accents.yaml"));

  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["Windows-1252", Buffer.from(text, "latin1")],
    ["Windows-1252, late in the file", Buffer.from(`${"# a\n".repeat(1e5)}${text}`, "latin1")],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16, big-endian", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("keeps the accents of %s", async (_, bytes) => {
    const { stdout } = await oddsmith(["book", "play", scratchFile("book.yaml", bytes)]);
    expect(stdout).toContain("You enter the café.");
  });

  test("names an encoding that it guessed", async () => {
    const { stdout, stderr } = await oddsmith(["book", "play", fixture("cp1251.yaml")]);
    expect(stdout).toContain("Вы стоите");
    expect(stderr).toMatch(/^note: .*cp1251.yaml: .*Windows-1251/);
  });
});

describe("a file whose encoding is a guess", () => {
  const room = fs.readFileSync(fixture("room-sjis.json"));

  test("is restored to a new file, and never onto itself", async () => {
    const save = scratchFile("room.json", room);
    const { status, stderr } = await oddsmith(["rooms", "restore", save, "--out", save]);
    expect([status, fs.readFileSync(save)]).toEqual([2, room]);
    expect(stderr).toContain("looks like Shift_JIS. It was left as it is.");
    const out = scratchFile("new.json");
    await oddsmithJson(["rooms", "restore", save, "--out", out]);
    expect(JSON.parse(read(out)).enemies[0].name).toBe("ハエの女王");
  });

  test("is not written over by a club's match", async () => {
    const club = await newClub();
    const bytes = Buffer.from(read(club).replace("{", '{ "note": "São João",'), "latin1");
    fs.writeFileSync(club, bytes);
    const { status } = await oddsmith(["tactics", "club", "match", club]);
    expect([status, fs.readFileSync(club)]).toEqual([2, bytes]);
  });
});

test.each([
  [2, 0],
  [Infinity, 2],
])("a rename that is refused %d times gives status %d", async (refusals, expected) => {
  const antivirus = scratchFile(
    "antivirus.cjs",
    `const fs = require("node:fs"), { renameSync } = fs;
    let left = ${refusals};
    fs.renameSync = (...paths) => {
      if (left-- > 0) throw Object.assign(new Error("EPERM"), { code: "EPERM", errno: -1 });
      renameSync(...paths);
    };`,
  );
  const out = scratchFile("room.json");
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(antivirus)}` };
  const { status } = await oddsmith(["rooms", "restore", "--out", out], { env });
  expect([status, besides(out)]).toEqual([expected, expected === 0 ? ["room.json"] : []]);
});

describe("a full disk", () => {
  onPosix("leaves the old save", async () => {
    const club = await newClub();
    const before = read(club);
    const { status, stderr } = onSmallDisk(["tactics", "club", "match", club]);
    expect([status, stderr]).toEqual([1, `error: ${club}: file too large.\n`]);
    expect([read(club), besides(club)]).toEqual([before, ["club.json"]]);
  });

  onPosix("leaves no part of a game in a transcript", () => {
    const out = scratchFile("games.jsonl");
    expect(onSmallDisk(["book", "eval", scratchFile("b.yaml", LOOP), "--out", out]).status).toBe(1);
    expect(read(out)).toBe("");
  });

  onPosix("fails a command whose output is cut", () => {
    const output = fs.openSync(scratchFile("out.txt"), "w");
    const { status, stderr } = onSmallDisk(["tactics", "squad", "--json"], output);
    expect([status, stderr]).toEqual([1, "error: Cannot write the output: file too large.\n"]);
  });
});

describe("two writers", () => {
  test("take turns at a club", async () => {
    const [together, inTurn] = await Promise.all([newClub(), newClub()]);
    const match = () => oddsmithProcess(["tactics", "club", "match", together]);
    const runs = await Promise.all(Array.from({ length: 6 }, match));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 0]);
    await oddsmithJson(["tactics", "club", "match", inTurn, "--matches", "6"]);
    expect([read(together), besides(together)]).toEqual([read(inTurn), ["club.json"]]);
  });

  test.each([
    ["play", "--save"],
    ["eval", "--out"],
  ])("cannot share %s %s, until the first is killed", async (command, flag) => {
    const file = scratchFile("game.json");
    const args = ["book", command, scratchFile("book.yaml", LOOP), flag, file];
    const first = await atPrompt(args);
    const second = await oddsmith(args);
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining("in use")]);

    first.kill("SIGKILL");
    await once(first, "exit");
    expect((await oddsmith(args)).status).toBe(0);
    expect(besides(file)).toEqual(["game.json"]);
  });
});

test("a read-only file is left as it is", async () => {
  const club = await newClub();
  const before = read(club);
  fs.chmodSync(club, 0o444);
  const { status, stderr } = await oddsmith(["tactics", "club", "match", club]);
  expect([status, stderr, read(club)]).toEqual([1, expect.stringContaining("read-only"), before]);
});

onPosix("a save goes through a dangling link, and keeps its permissions", async () => {
  const link = scratchFile("link.json");
  const target = join(dirname(link), "club.json");
  fs.symlinkSync("club.json", link);
  await newClub(link);
  fs.chmodSync(target, 0o660);
  await oddsmithJson(["tactics", "club", "match", link]);
  expect([fs.readlinkSync(link), fs.statSync(target).mode & 0o777]).toEqual(["club.json", 0o660]);
});

describe("play --save", () => {
  onPosix("stops at SIGTERM, with the game saved", async () => {
    const save = scratchFile("game.json");
    const child = await atPrompt(["book", "play", scratchFile("book.yaml", LOOP), "--save", save]);
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([143, null]);
    expect([JSON.parse(read(save)).page, besides(save)]).toEqual(["1", ["game.json"]]);
  });

  test("says how to go on past a turn limit", async () => {
    const save = scratchFile("game.json");
    const args = ["book", "play", scratchFile("book.yaml", LOOP), "--save", save, "--turn-limit"];
    const { stdout } = await oddsmith([...args, "5"]);
    expect(stdout.replaceAll("\n", " ")).toContain("a --turn-limit above 5.");
    expect(JSON.parse(read(save)).turns).toBe(5);
    expect((await oddsmithJson([...args, "6"])).turns).toBe(6);
  });
});

test("a line break in a name starts no line", async () => {
  const choices = [{ text: "Go\nerror: a", goto: 2 }];
  const book = { title: "T\nerror: b", pages: { 1: { text: "A\nB", choices }, 2: { text: "C" } } };
  const { stdout } = await oddsmith(["book", "play", scratchFile("b.json", JSON.stringify(book))]);
  expect(stdout).toContain("A\nB\n");
  expect(stdout).toContain("Go error: a");
  expect(stdout).not.toMatch(/^\s*error/m);
});
