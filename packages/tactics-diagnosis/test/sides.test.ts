// The sides are model-labelled: a model wrote down how each is known to have played, or why it is absurd.
import { describe, expect, test } from "vitest";
import { diagnose } from "../src/index.js";
import lineUps from "./fixtures/line-ups.json";
import { codesOf, insightsOf, withRoles } from "./tactics.js";

/** A tactic from `GK:goalkeeper LB+RB:full_back` and `line=high crosses=70`. */
function side(roles, settings = "") {
  const formation = roles.split(" ").flatMap((entry) => {
    const [cells, role] = entry.split(":");
    return cells.split("+").map((cell) => ({ cell, role }));
  });
  const pairs = settings
    .split(" ")
    .filter(Boolean)
    .map((pair) => pair.split("="));
  return {
    formation,
    strategy: Object.fromEntries(pairs.map(([name, value]) => [name, Number(value) || value])),
  };
}

const alarmsOf = (tactic) =>
  insightsOf(tactic)
    .filter(({ severity }) => severity !== "info")
    .map(({ code }) => code);

const PRESS = "block_height=high line=high pressing=intense on_loss=counterpress";
const DEEP = "block_height=low line=low compactness=compact on_win=counter on_loss=regroup";
const BACK_FOUR = "GK:goalkeeper LB+RB:full_back LCB+RCB:center_back";

// biome-ignore format: one side a line
const FAMOUS = {
  "Milan 1989": side("GK:goalkeeper LB:overlapping_back RB:full_back LCB:cover_cb RCB:stopper LM:wide_midfielder RM:winger LCM:ball_winner RCM:playmaker LST:poacher RST:roamer", "block_height=high line=high pressing=intense compactness=compact offside_trap=on"),
  "Ajax 1995": side("GK:sweeper_keeper LCB+RCB:center_back CB:ball_playing_cb CDM:regista LCM+RCM:box_to_box CAM:poacher LW+RW:winger ST:false_nine", "build_up=short circulation=patient width=wide freedom=structured block_height=high line=high"),
  "Manchester United 1999": side("GK:goalkeeper LB:full_back RB:overlapping_back LCB:cover_cb RCB:stopper LM:wide_carrier RM:wide_midfielder LCM:playmaker RCM:ball_winner LST:poacher RST:roamer", "mentality=attacking tempo=fast width=wide focus=flanks crosses=80"),
  "Brazil 2002": side("GK:goalkeeper LCB:stopper CB:cover_cb RCB:ball_playing_cb LWB+RWB:overlapping_back LCM:anchor RCM:box_to_box CAM:playmaker LST:inside_forward RST:poacher", "mentality=positive freedom=fluid dribbles=80"),
  "Arsenal 2004": side("GK:goalkeeper LB:overlapping_back RB:full_back LCB:stopper RCB:cover_cb LM+RM:inside_forward LCM:anchor RCM:box_to_box LST:poacher RST:false_nine", "mentality=positive build_up=short circulation=vertical tempo=fast on_win=counter through_balls=75 combinations=80 crosses=25"),
  "Greece 2004": side("GK:long_keeper LCB+RCB:stopper CB:cover_cb LWB+RWB:full_back CDM:anchor LCM:ball_winner RCM:box_to_box LST+RST:target", `${DEEP} mentality=defensive build_up=direct marking=man outlet=target`),
  "Milan 2007": side("GK:goalkeeper LB+RB:overlapping_back LCB+RCB:center_back CDM:regista LCM+RCM:ball_winner LAM:playmaker RAM:inside_forward ST:poacher", "build_up=short width=narrow focus=center through_balls=80"),
  "Inter 2010": side("GK:goalkeeper LB:full_back RB:overlapping_back LCB:center_back RCB:stopper LDM:anchor RDM:ball_winner LW+RW:wide_midfielder CAM:playmaker ST:poacher", `${DEEP} mentality=cautious circulation=vertical through_balls=70`),
  "Stoke 2011": side("GK:long_keeper LB+RB+LCB+RCB:center_back LM+RM:winger LCM+RCM:ball_winner LST:target RST:pressing_forward", "build_up=direct circulation=vertical outlet=target tackling=aggressive crosses=85 combinations=10"),
  "Spain 2012": side("GK:goalkeeper LB:overlapping_back RB:full_back LCB+RCB:ball_playing_cb LDM:regista RDM:anchor LW+RW:roamer CAM:playmaker ST:false_nine", `${PRESS} build_up=short circulation=patient on_win=hold combinations=90`),
  "Bayern 2013": side("GK:sweeper_keeper LB+RB:overlapping_back LCB+RCB:center_back LDM:regista RDM:ball_winner LW+RW:inside_forward CAM:roamer ST:target", `${PRESS} mentality=positive width=wide focus=flanks dribbles=80 crosses=70`),
  "Atlético 2014": side("GK:goalkeeper LB+RB:overlapping_back LCB+RCB:center_back LM+RM:playmaker LCM:anchor RCM:ball_winner LST:pressing_forward RST:poacher", `${DEEP} mentality=defensive tackling=aggressive width=narrow outlet=channels`),
  "Juventus 2014": side("GK:goalkeeper LCB:stopper CB:ball_playing_cb RCB:center_back LWB+RWB:overlapping_back CDM:regista LCM:mezzala RCM:box_to_box LST:pressing_forward RST:target", "mentality=positive build_up=short crosses=70"),
  "Real Madrid 2017": side("GK:goalkeeper LB+RB:overlapping_back LCB:stopper RCB:cover_cb CDM:ball_winner LCM+RCM:playmaker LW+RW:inside_forward ST:false_nine", "mentality=positive freedom=fluid on_win=counter crosses=80"),
  "Manchester City 2018": side("GK:sweeper_keeper LB+RB:inverted_back LCB+RCB:ball_playing_cb CDM:regista LCM:playmaker RCM:mezzala LW+RW:wide_carrier ST:poacher", `${PRESS} build_up=short circulation=patient width=wide freedom=structured through_balls=70`),
  "Atalanta 2020": side("GK:goalkeeper LCB+RCB:stopper CB:center_back LM+RM:overlapping_back LCM:ball_winner RCM:box_to_box CAM:playmaker LST:target RST:inside_forward", `${PRESS} mentality=attacking marking=man circulation=vertical`),
};

// biome-ignore format: one side a line, after the rule that should catch it
const ABSURD = {
  "a playmaker in goal": ["misplaced_role", side("GK:playmaker LB+RB LCB+RCB LM+RM LCM+RCM LST+RST")],
  "a keeper on the wing": ["misplaced_role", side(`${BACK_FOUR} CM:anchor LCM+RCM LW:long_keeper RW ST`)],
  "an anchor up front": ["misplaced_role", side(`${BACK_FOUR} CM:anchor LCM+RCM LW+RW:inside_forward ST:anchor`)],
  "wingers at center back": ["misplaced_role", side("GK LB+RB LCB+RCB:winger LM+RM LCM+RCM:anchor LST+RST")],
  "a target man at left back": ["misplaced_role", side("GK LB:target RB LCB+RCB LM+RM LCM+RCM LST+RST")],
  "a false nine in front of the defense": ["misplaced_role", side(`${BACK_FOUR} CDM:false_nine LCM+RCM LW+RW ST`)],
  "an overlapping back at number ten": ["misplaced_role", side(`${BACK_FOUR} LDM+RDM LW+RW CAM:overlapping_back ST`)],
  "a striker who sweeps": ["misplaced_role", withRoles({ ST: { cover: "sweep" } })],
  "a center back who stays high": ["misplaced_role", withRoles({ LCB: { recovery: "stay_high" } })],
  "eight on the attack": ["everyone_attacks", side("GK LB+RB:overlapping_back LCB+RCB LCM+CM+RCM:mezzala LW+RW+ST:poacher")],
  "a midfield of runners": ["no_holding_player", side(`${BACK_FOUR} LCM+CM+RCM:mezzala LW+RW ST`)],
  "nothing but passers": ["nobody_goes_forward", side(`${BACK_FOUR} CDM:regista LCM+RCM+LW+RW:playmaker ST:false_nine`)],
  "a bus with five attackers": ["defensive_with_attackers", side("GK LB+RB:overlapping_back LCB+RCB CM:anchor LCM+RCM LW+RW+ST:poacher", "mentality=defensive")],
  "a defensive man-to-man press": ["defensive_but_high", side("GK LB+RB LCB+RCB LM+RM LCM+RCM LST+RST", `${PRESS} mentality=defensive marking=man`)],
  "through balls to two target men": ["through_balls_no_runner", side(`${BACK_FOUR} LM+RM:winger LCM:anchor RCM:playmaker LST+RST:target`, "through_balls=90")],
  "wing play with nobody wide": ["wide_plan_all_invert", side("GK LB+RB:inverted_back LCB+RCB CM:anchor LCM+RCM LW+RW:inside_forward ST", "width=wide crosses=85")],
};

describe("a well-known side", () => {
  test.each(Object.entries(FAMOUS))("%s raises no alarm", (_, tactic) => {
    expect(tactic.formation).toHaveLength(11);
    expect(alarmsOf(tactic)).toEqual([]);
  });

  test.each(lineUps.sound)("$name raises neither an alarm nor $wrong", ({ tactic, wrong }) => {
    expect(codesOf(tactic).filter((code) => wrong.includes(code))).toEqual([]);
    expect(alarmsOf(tactic)).toEqual([]);
  });
});

describe("an absurd side", () => {
  test.each(Object.entries(ABSURD))("%s is caught", (_, [code, tactic]) => {
    expect(tactic.formation).toHaveLength(11);
    expect(alarmsOf(tactic)).toContain(code);
  });

  test.each(lineUps.absurd)("$name gets a warning or worse", ({ tactic }) => {
    expect(alarmsOf(tactic)).not.toEqual([]);
  });
});

test("a role for the keeper alone brings no warning about the others' roles", () => {
  const strategy = { crosses: 80, through_balls: 80, outlet: "target", on_win: "counter" };
  const tactic = withRoles({}, strategy);
  expect(alarmsOf(tactic)).toEqual([]);
  const skipped = { code: "through_balls_no_creator", layer: "roles", needs: ["roles"] };
  expect(diagnose(tactic).skipped).toContainEqual(skipped);
});
