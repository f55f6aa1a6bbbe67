import type { Messages } from "../../language/locale.js";
import type { FormationCode } from "../../rules/codes.js";

export const formation: Messages<FormationCode> = {
  player_count: {
    title: "Wrong number of players",
    explanation: ({ values }) =>
      `We have ${values.count} on the pitch, counting the keeper, and the game is played with ${values.limit}.`,
  },
  no_goalkeeper: {
    title: "No goalkeeper",
    explanation: "Nobody is in goal. We cannot start without a keeper.",
  },
  extra_goalkeeper: {
    title: "Too many goalkeepers",
    explanation: ({ aside, values, players }) =>
      `We have ${values.count} in goal${players.length > 0 ? aside : ""}, and only one may play there.`,
  },
  shared_cell: {
    title: "Players on the same spot",
    explanation: ({ aside, cells, players }) =>
      `We have players on top of each other at ${cells}${players.length > 0 ? aside : ""}. Give each a place to play.`,
  },
  no_defense: {
    title: "No defense",
    explanation: ({ aside }) =>
      `With fewer than three at the back${aside}, we cannot cover the width of our own box.`,
  },
  too_few_center_backs: {
    title: "Too few center backs",
    explanation: ({ aside }) =>
      `With fewer than two center backs${aside}, one run through the middle puts them in on goal.`,
  },
  no_midfield: {
    title: "No midfield",
    explanation:
      "Nobody plays in the middle. We have no link from defense to attack, and they can walk through.",
  },
  hollow_midfield: {
    title: "Hollow midfield",
    explanation: ({ aside }) =>
      `There is too much ground in the middle for so few${aside}. We will lose every second ball.`,
  },
  no_attack: {
    title: "No attack",
    explanation: "Nobody plays up front. Every clearance comes straight back at us.",
  },
  strikerless: {
    title: "No striker",
    explanation: ({ who, verb }) =>
      `Nobody pins their center backs, so ${who} ${verb("has", "have")} to arrive in the box from deep.`,
  },
  midfield_cluster: {
    title: "Crowded midfield",
    explanation: ({ who }) =>
      `${who} all want the same patch of grass, and the rest of the pitch goes short.`,
  },
  flank_crowded: {
    title: "Crowded flank",
    explanation: ({ who, flank }) =>
      `${who} are lined up on the ${flank} touchline, blocking each other's runs.`,
  },
  flank_empty: {
    title: "Empty flank",
    explanation: ({ flank }) =>
      `Nobody plays on our ${flank}. They have a free road down that side, and we have no way up it.`,
  },
  flank_exposed: {
    title: "Exposed flank",
    explanation: ({ who, flank }) =>
      `There is no defender on our ${flank}${who && ` behind ${who}`}. A center back will be dragged out to cover.`,
  },
  lopsided: {
    title: "Lopsided shape",
    explanation: ({ values }) =>
      `We have ${values.left} on the left and ${values.right} on the right. One switch of play and we are outnumbered.`,
  },
  central_column_gap: {
    title: "A hole in front of the defense",
    explanation: ({ who, verb }) =>
      `${who} ${verb("plays", "play")} high with no midfielder behind. Anyone who gets past runs straight at our center backs.`,
  },
  bottom_heavy: {
    title: "Too many defenders",
    explanation: ({ values }) =>
      `With ${values.count} at the back, too few are left to keep the ball or get us out.`,
  },
  top_heavy: {
    title: "Too many attackers",
    explanation: ({ values }) =>
      `With ${values.count} up front, too few are left to win the ball and bring it to them.`,
  },
  crosses_without_width: {
    title: "Crosses without wingers",
    explanation:
      "We want crosses, but nobody plays wide ahead of the back line. They will come from deep, if they come at all.",
  },
  focus_on_empty_side: {
    title: "Attacking down an empty side",
    explanation: ({ flank }) =>
      `We steer our attacks to the ${flank}, where nobody plays ahead of the back line.`,
  },
  lone_wide_backs_overworked: {
    title: "Alone on the flank",
    explanation: ({ who }) =>
      `${who} must give us all our width and still get back to defend, with no help out there.`,
  },
  press_without_numbers: {
    title: "A press without numbers",
    explanation: ({ aside }) =>
      `We cannot press a whole back line with fewer than two up front${aside}. They will always have a spare pass.`,
  },
  possession_without_midfield: {
    title: "Possession without a midfield",
    explanation: ({ aside }) =>
      `Keeping the ball takes triangles, and we have fewer than three in the middle${aside}.`,
  },
  isolated_target: {
    title: "Isolated up front",
    explanation: ({ who }) =>
      `${who} will fight for every long ball alone, with nobody close for the knockdown.`,
  },
  central_focus_outnumbered: {
    title: "Outnumbered in the middle",
    explanation: ({ aside }) =>
      `We attack through the center with fewer than three in there${aside}. Most teams will have a player over.`,
  },
  build_up_base: {
    title: "A solid base to build from",
    explanation: ({ who }) => `${who} give us a spare player against their first line of pressure.`,
  },
  doubled_flanks: {
    title: "Two on each flank",
    explanation: ({ aside }) =>
      `We have a pair on each side${aside}, so their full-backs keep facing two against one.`,
  },
  central_overload: {
    title: "Overload in the middle",
    explanation: ({ who }) => `${who} outnumber most midfields, right where we want to play.`,
  },
  protected_box: {
    title: "A well-guarded box",
    explanation: ({ values }) =>
      `With ${values.count} defenders and midfielders around our box, they will find little room to shoot.`,
  },
};
