import { PITCH } from "@oddsmith/tactic";
import type { Rule } from "../engine/rule.js";
import type { Team, TeamSlot } from "../engine/team.js";
import { completeRole, type Role } from "../tactic/roles.js";
import type { RolesCode } from "./codes.js";
import {
  about,
  aheadOfDefense,
  atLeast,
  boxPlayers,
  declarersOf,
  eachFlank,
  fewerThan,
  playing,
  widePlayers,
} from "./declare.js";

const { conflict, weakness, strength } = declarersOf("roles");

const KEEPER_AXES = ["distribution", "sweeping", "claiming"] as const;
const OUTFIELD_AXES = ["lateral", "depth", "on_ball", "engage", "cover", "recovery"] as const;
const NO_ROLE = completeRole(PITCH.GK, {});

function isMisplaced({ band, role }: TeamSlot): boolean {
  const foreign = band === "GK" ? OUTFIELD_AXES : KEEPER_AXES;
  return foreign.some((axis) => role[axis] !== NO_ROLE[axis]);
}

function nobody(slots: readonly TeamSlot[], wanted: Partial<Role>): boolean {
  return playing(slots, wanted).length === 0;
}

function hasCover({ centralMidfielders, centerBacks }: Team, by: Partial<Role>): boolean {
  return centerBacks.length >= 3 || !nobody(centralMidfielders, by);
}

/** A different slot for each job, or none if the jobs cannot be shared out. */
function shareOut(slots: readonly TeamSlot[], jobs: readonly Partial<Role>[]): TeamSlot[] {
  const [job, ...laterJobs] = jobs;
  for (const slot of job ? playing(slots, job) : []) {
    const others = slots.filter((other) => other !== slot);
    const rest = shareOut(others, laterJobs);
    if (rest.length === laterJobs.length) return [slot, ...rest];
  }
  return [];
}

export const ROLES_RULES: Readonly<Record<RolesCode, Rule>> = {
  misplaced_role: conflict("warning", {
    description: "a keeper's role on an outfield slot, or an outfield role in goal",
    check: ({ slots }) => about(slots.filter(isMisplaced)),
  }),
  keeper_long_short_build: conflict("warning", {
    when: { build_up: "short" },
    description: "the keeper distributes long",
    check: ({ keepers }) => about(playing(keepers, { distribution: "long" })),
  }),
  keeper_short_direct_build: conflict("warning", {
    when: { build_up: "direct" },
    description: "the keeper distributes short",
    check: ({ keepers }) => about(playing(keepers, { distribution: "short" })),
  }),
  high_line_no_sweeper: weakness("warning", {
    when: { line: "high" },
    description: "the keeper stays on the line, and no center back sweeps",
    check: ({ keepers, centerBacks }) =>
      about(playing(keepers, { sweeping: "line" }), nobody(centerBacks, { cover: "sweep" })),
  }),
  crosses_no_crossers: conflict("warning", {
    when: { crosses: "high" },
    description: "none of the wide players crosses or holds width",
    check: (team) => {
      const wide = widePlayers(team);
      return about(wide, nobody(wide, { on_ball: "cross", lateral: "hold_width" }));
    },
  }),
  crosses_empty_box: weakness("warning", {
    when: { crosses: "high" },
    description: "fewer than two strikers who stay up or players who arrive in the box",
    check: (team) => fewerThan(2, boxPlayers(team)),
  }),
  wide_plan_all_invert: conflict("warning", {
    when: { width: "wide" },
    description: "everyone on a flank inverts",
    check: (team) =>
      eachFlank(team, (flank) =>
        about(flank, playing(flank, { lateral: "invert" }).length === flank.length),
      ),
  }),
  same_lane_clash: weakness("info", {
    when: { focus: ["mixed", "center", "left", "right"] },
    description: "two players on a flank both attack and hold width",
    check: (team) =>
      eachFlank(team, (flank) =>
        atLeast(2, playing(playing(flank, { duty: "attack" }), { lateral: "hold_width" })),
      ),
  }),
  press_no_pressers: conflict("critical", {
    when: { pressing: "intense" },
    description: "most of the front players hold instead of engaging",
    check: ({ front }) =>
      atLeast(Math.floor(front.length / 2) + 1, playing(front, { engage: "hold" })),
  }),
  lone_presser: weakness("info", {
    when: { pressing: "passive" },
    description: "exactly one front player presses",
    check: ({ front }) => {
      const pressers = playing(front, { engage: "press" });
      return about(pressers, pressers.length === 1);
    },
  }),
  low_block_chasers: conflict("warning", {
    when: { block_height: "low" },
    description: "five or more players press",
    check: ({ outfield }) => atLeast(5, playing(outfield, { engage: "press" })),
  }),
  possession_no_support: weakness("warning", {
    when: { circulation: "patient" },
    description: "fewer than three players on support duty",
    check: ({ outfield }) => fewerThan(3, playing(outfield, { duty: "support" })),
  }),
  counter_no_runner: weakness("warning", {
    when: { on_win: "counter" },
    description: "nobody runs behind, carries or stays high",
    check: (team) =>
      nobody(team.outfield, { depth: "run_behind", on_ball: "carry", recovery: "stay_high" }) && {
        slots: team.front,
      },
  }),
  through_balls_no_runner: conflict("warning", {
    when: { through_balls: "high" },
    description: "nobody runs behind",
    check: ({ outfield, front }) => nobody(outfield, { depth: "run_behind" }) && { slots: front },
  }),
  through_balls_no_creator: weakness("warning", {
    when: { through_balls: "high" },
    description: "nobody creates",
    check: (team) => nobody(team.outfield, { on_ball: "create" }) && { slots: team.midfielders },
  }),
  target_outlet_no_target: conflict("warning", {
    when: { outlet: "target" },
    description: "no front player holds the ball up",
    check: ({ front }) => nobody(front, { on_ball: "hold_up" }) && { slots: front },
  }),
  no_holding_player: weakness("warning", {
    needs: ["full_side"],
    description: "no central midfielder holds or screens, and there is no third center back",
    check: (team) =>
      !hasCover(team, { duty: "hold", cover: "screen" }) && { slots: team.centralMidfielders },
  }),
  rest_defense_bare: weakness("critical", {
    needs: ["full_side"],
    description: "fewer than two outfield players on hold duty",
    supersedes: ["no_holding_player"],
    check: ({ outfield }) => fewerThan(2, playing(outfield, { duty: "hold" })),
  }),
  flank_uncovered: weakness("warning", {
    description: "a wide back attacks behind a player who stays high, with no screen or back three",
    check: (team) =>
      !hasCover(team, { cover: "screen" }) &&
      eachFlank(team, (flank) => {
        const backs = playing(flank, { duty: "attack" }).filter(({ sector }) => sector === "def");
        const high = playing(flank, { recovery: "stay_high" }).filter((s) => s.sector !== "def");
        return about([...backs, ...high], backs.length > 0 && high.length > 0);
      }),
  }),
  too_many_creators: weakness("info", {
    description: "four or more players create",
    check: ({ outfield }) => atLeast(4, playing(outfield, { on_ball: "create" })),
  }),
  all_center_backs_step: weakness("warning", {
    when: { marking: ["zonal", "mixed"] },
    description: "every center back steps out",
    check: ({ centerBacks }) =>
      about(centerBacks, playing(centerBacks, { cover: "step_out" }).length === centerBacks.length),
  }),
  regroup_with_passengers: conflict("warning", {
    when: { on_loss: "regroup" },
    description: "three or more players stay high",
    check: ({ outfield }) => atLeast(3, playing(outfield, { recovery: "stay_high" })),
  }),
  flank_pairing: strength({
    description: "on a flank, one player inverts and another holds width",
    check: (team) =>
      eachFlank(team, (flank) =>
        about(shareOut(flank, [{ lateral: "invert" }, { lateral: "hold_width" }])),
      ),
  }),
  striker_pairing: strength({
    description: "one striker drops or holds the ball up, and another runs behind",
    check: ({ strikers }) =>
      about(shareOut(strikers, [{ depth: "drop", on_ball: "hold_up" }, { depth: "run_behind" }])),
  }),
  balanced_midfield: strength({
    description: "three different midfielders screen, create and arrive in the box",
    check: (team) => {
      const midfield = aheadOfDefense(team).filter(({ sector }) => sector === "mid");
      return about(
        shareOut(midfield, [{ cover: "screen" }, { on_ball: "create" }, { depth: "arrive_box" }]),
      );
    },
  }),
};
