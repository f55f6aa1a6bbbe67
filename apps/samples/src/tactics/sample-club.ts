import {
  type ClubExperience,
  createExperience,
  recordMatch,
  recordTraining,
  type Slot,
  type Tactic,
  withTacticSlot,
} from "@oddsmith/tactics-familiarity";
import { sampleSquad } from "./sample-squad.js";

const MATCHES_PLAYED = 6;
const DAYS_TRAINED = 12;

function slotsOf(rows: readonly (readonly [cell: string, role: string, id: string])[]): Slot[] {
  return rows.map(([cell, role, playerId]) => {
    const found = sampleSquad.players.find(({ id }) => id === playerId);
    if (!found) throw new RangeError(`The sample squad has no ${playerId}.`);
    const { id, name, positions, attributes } = found;
    return { cell, role, player: { id, name, positions, attributes } };
  });
}

function pressingPlan(): Tactic {
  return {
    formation: slotsOf([
      ["GK", "sweeper_keeper", "Tito Barreiro"],
      ["LB", "overlapping_back", "Lauro Pimenta"],
      ["LCB", "center_back", "Anders Holmvik"],
      ["RCB", "ball_playing_cb", "Yaw Ofosuhene"],
      ["RB", "full_back", "Nuno Serrado"],
      ["LCM", "anchor", "Bento Caravela"],
      ["CM", "playmaker", "Ilyas Demirkol"],
      ["RCM", "box_to_box", "Davi Aroeira"],
      ["LW", "inside_forward", "Kenji Morisaka"],
      ["RW", "winger", "Gael Fontoura"],
      ["ST", "pressing_forward", "Mateus Rochedo"],
    ]),
    strategy: {
      mentality: "positive",
      tempo: "fast",
      block_height: "high",
      line: "high",
      pressing: "intense",
      on_loss: "counterpress",
      crosses: 70,
    },
  };
}

function counterPlan(): Tactic {
  return {
    formation: slotsOf([
      ["GK", "goalkeeper", "Tito Barreiro"],
      ["LB", "full_back", "Lauro Pimenta"],
      ["LCB", "center_back", "Anders Holmvik"],
      ["RCB", "center_back", "Yaw Ofosuhene"],
      ["RB", "full_back", "Nuno Serrado"],
      ["LM", "wide_carrier", "Kenji Morisaka"],
      ["LCM", "anchor", "Bento Caravela"],
      ["RCM", "playmaker", "Ilyas Demirkol"],
      ["RM", "wide_midfielder", "Gael Fontoura"],
      ["LST", "poacher", "Zeca Faísca"],
      ["RST", "target", "Mateus Rochedo"],
    ]),
    strategy: {
      mentality: "cautious",
      circulation: "vertical",
      tempo: "fast",
      block_height: "low",
      line: "low",
      on_win: "counter",
      on_loss: "regroup",
    },
  };
}

/** The sample squad's club, early in a season: it plays a pressing plan and trains a second one. */
export function sampleClub(): ClubExperience {
  const pressing = pressingPlan();
  let club = createExperience("Vale do Farol");
  club = withTacticSlot(withTacticSlot(club, 0, pressing), 1, counterPlan());
  club = recordTraining(club, { days: DAYS_TRAINED });
  for (let match = 0; match < MATCHES_PLAYED; match++) club = recordMatch(club, pressing);
  return club;
}
