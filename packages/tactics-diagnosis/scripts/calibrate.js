// Measures the rules on a real player table, and prints the tables of docs/calibration.md.
// Usage, after a build: node scripts/calibrate.js PLAYERS.csv
import { readFileSync } from "node:fs";
import { diagnose, measureLeague, PRESETS, RULES } from "@oddsmith/tactics-diagnosis";
import {
  fillLineUp,
  lineUpOf,
  listTeams,
  readSquad,
  selectTeam,
} from "@oddsmith/tactics-diagnosis/squad";

const ATTRIBUTE_RATE = { min: 0.05, max: 0.35 };
const MOST_INSIGHTS = 10;
const MOST_BENCHED = 0.03;
const SLIDER_AT = { low: 20, mid: 50, high: 80 };

/** Rules that no choice of strategy triggers. */
const LINE_UP_RULES = [
  "lineup_incomplete",
  "duplicate_player",
  "outfielder_in_goal",
  "out_of_position",
  "player_unavailable",
  "role_misfit",
  "weak_link",
  "weak_unit",
  "key_player",
  "strong_unit",
];

const [path] = process.argv.slice(2);
if (!path) {
  console.error("Usage: node scripts/calibrate.js PLAYERS.csv");
  process.exit(2);
}

const squad = readSquad(readFileSync(path, "utf8"));
const teams = listTeams(squad)
  .filter(({ starters }) => starters > 0)
  .map(({ name }) => selectTeam(squad, name))
  .map((team) => ({ team, formation: lineUpOf(team) }));
const elevens = teams.filter(({ formation }) => formation.length === 11);
const misses = [];

printShapes();
printAttributeRates();
printQuietness();
printPicks();
printOffsets();
for (const miss of misses) console.error(`Missed: ${miss}`);
process.exitCode = misses.length > 0 ? 1 : 0;

function insightsOf(tactic) {
  const { conflicts, weaknesses, strengths } = diagnose(tactic);
  return [...conflicts, ...weaknesses, ...strengths];
}

function percent(share) {
  return `${(share * 100).toFixed(1)}%`;
}

function printTable(title, header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log([`## ${title}`, "", ...lines, ""].join("\n"));
}

function printShapes() {
  const results = elevens.map(({ formation }) => insightsOf({ formation }));
  const rows = Object.entries(RULES).flatMap(([code, { layer, severity }]) => {
    const count = results.filter((found) => found.some((one) => one.code === code)).length;
    if (count > 0 && layer === "formation" && severity === "critical") misses.push(code);
    return count > 0 ? [[`\`${code}\``, severity, count, percent(count / elevens.length)]] : [];
  });
  const title = `${elevens.length} elevens under the default strategy`;
  printTable(title, ["Rule", "Severity", "Elevens", "Rate"], rows);

  const others = teams.filter(({ formation }) => formation.length !== 11);
  const sizes = [...new Set(others.map(({ formation }) => formation.length))].sort((a, b) => a - b);
  const counts = sizes.map((size) => {
    const group = others.filter(({ formation }) => formation.length === size);
    const caught = group.filter(({ formation }) => raises({ formation }, "player_count"));
    if (caught.length < group.length) misses.push(`player_count with ${size} starters`);
    return [size, group.length, caught.length];
  });
  printTable("Line-ups of another size", ["Starters", "Line-ups", "With `player_count`"], counts);
}

function raises(tactic, code) {
  return insightsOf(tactic).some((insight) => insight.code === code);
}

/** The strategies under which a rule can fire. */
function triggersOf(code, { when = {} }) {
  if (code === "squad_fit" || code === "squad_misfit") {
    return Object.values(PRESETS).map(({ strategy }) => strategy);
  }
  if (code === "slider_without_specialist") {
    return ["through_balls", "long_shots", "dribbles"].map((name) => ({ [name]: SLIDER_AT.high }));
  }
  const entries = Object.entries(when).map(([name, value]) =>
    name === "crosses" ? [name, SLIDER_AT[value]] : [name, value],
  );
  return [Object.fromEntries(entries)];
}

function withSweeperKeeper(formation) {
  return formation.map((slot) => (slot.cell === "GK" ? { ...slot, role: "sweeper_keeper" } : slot));
}

function printAttributeRates() {
  const rules = Object.entries(RULES).filter(
    ([code, { layer }]) => layer === "squad" && !LINE_UP_RULES.includes(code),
  );
  const rows = rules.map(([code, rule]) => {
    const tactics = triggersOf(code, rule).flatMap((strategy) =>
      elevens.map(({ formation }) => ({ formation: withSweeperKeeper(formation), strategy })),
    );
    const decided = tactics.filter(
      (tactic) => !diagnose(tactic).skipped.some((skipped) => skipped.code === code),
    );
    if (decided.length === 0)
      return [`\`${code}\``, rule.kind, "skipped: the table lacks its data"];
    const rate = decided.filter((tactic) => raises(tactic, code)).length / decided.length;
    if (rate < ATTRIBUTE_RATE.min || rate > ATTRIBUTE_RATE.max) misses.push(`rate of ${code}`);
    return [`\`${code}\``, rule.kind, percent(rate)];
  });
  printTable(
    "Attribute rules under the strategy that triggers them",
    ["Rule", "Kind", "Rate"],
    rows,
  );
}

function printQuietness() {
  const own = ["own shape, default strategy", elevens.map(({ formation }) => ({ formation }))];
  const presets = Object.entries(PRESETS).map(([name, { formation, strategy }]) => [
    `\`${name}\``,
    elevens.map(({ team }) => ({ formation: fillLineUp(formation, team), strategy })),
  ]);
  const rows = [own, ...presets].map(([name, tactics]) => {
    const counts = tactics.map((tactic) => insightsOf(tactic).length).sort((a, b) => a - b);
    if (counts.at(-1) > MOST_INSIGHTS) misses.push(`${counts.at(-1)} insights under ${name}`);
    const silent = counts.filter((count) => count === 0).length / counts.length;
    return [name, percent(silent), counts[counts.length >> 1], counts.at(-1)];
  });
  printTable("Insights for one side", ["Tactic", "With none", "Median", "Most"], rows);
}

/** Whether a line-up leaves out every outfielder of the highest overall rating. */
function benchesBest({ players }, formation) {
  const outfield = players.filter(({ positions }) => !positions.includes("GK"));
  const top = Math.max(...outfield.map(({ overall }) => overall));
  const best = outfield.filter(({ overall }) => overall === top).map(({ id }) => id);
  return !formation.some(({ player }) => best.includes(player?.id));
}

function printPicks() {
  const clubs = listTeams(squad)
    .filter(({ kind, starters }) => kind === "club" && starters > 0)
    .map(({ name }) => selectTeam(squad, name));
  const withoutOverall = (club) => ({
    players: club.players.map(({ overall: _, ...rest }) => rest),
  });
  const shapes = ["4-3-3", "4-4-2", "4-2-3-1", "3-5-2"].map((digits) => [digits, [digits]]);
  const presets = ["the twelve presets", Object.values(PRESETS).map(({ formation }) => formation)];
  const rows = [...shapes, presets].map(([name, formations]) => {
    const cases = formations.flatMap((formation) =>
      clubs.map((club) => ({
        club,
        picked: fillLineUp(formation, club),
        blind: fillLineUp(formation, withoutOverall(club)),
      })),
    );
    const share = (test) => cases.filter(test).length / cases.length;
    const raising = (code) => share(({ picked }) => raises({ formation: picked }, code));
    const benched = share(({ club, picked }) => benchesBest(club, picked));
    if (benched > MOST_BENCHED) misses.push(`the best outfielder benched in ${name}`);
    const benchedBlind = share(({ club, blind }) => benchesBest(club, blind));
    return [
      name,
      ...[benched, benchedBlind, raising("out_of_position"), raising("role_misfit")].map(percent),
    ];
  });
  const header = [
    "Formation",
    "Best outfielder benched",
    "The same, without `overall`",
    "`out_of_position`",
    "`role_misfit`",
  ];
  printTable(`Elevens picked for ${clubs.length} clubs`, header, rows);
}

/** The rows of src/ratings/offsets.ts: each group's mean, less the level of a typical attribute. */
function printOffsets() {
  const starters = elevens.flatMap(({ formation }) =>
    formation.map(({ cell, player }) => ({ ...player, positions: [cell] })),
  );
  const league = measureLeague(starters);
  const { keeper, ...outfield } = league;
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  const groups = Object.values(outfield);
  const level = median(groups.flatMap((means) => Object.values(means)));
  const workLevel = median(groups.map((means) => means.work_rate));
  // EA's sweeping speed is a keeper's pace, which stands in where a table has no such column.
  keeper.gk_sweeping ??= keeper.pace;
  const rows = Object.keys(keeper).map((attribute) => {
    const base = attribute === "work_rate" ? workLevel : level;
    const offset = (means) => Math.round(((means[attribute] ?? 0) - base) * 100);
    return [attribute, ...Object.values(league).map(offset)];
  });
  printTable("Offsets, in hundredths", ["Attribute", ...Object.keys(league)], rows);
}
