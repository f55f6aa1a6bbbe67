import type { Messages } from "../../language/locale.js";
import type { Identity } from "../../rules/codes.js";

export const identities: Messages<Identity> = {
  gegenpress: {
    title: "Gegenpress",
    explanation:
      "We lose the ball and hunt it at once, high up, with the back line squeezing behind. Win it there and we are two passes from goal.",
  },
  positional_play: {
    title: "Positional play",
    explanation:
      "Everyone keeps to a zone and we stretch the pitch. Move the ball patiently and a free player will turn up between their lines.",
  },
  patient_possession: {
    title: "Patient possession",
    explanation:
      "We keep it short, slow it down and make them chase. While we have the ball, they cannot hurt us.",
  },
  classic_counter: {
    title: "Classic counterattack",
    explanation:
      "We get back in shape, let them come, and break at full speed into the space they leave.",
  },
  low_block: {
    title: "Low block",
    explanation:
      "Deep, tight and with bodies behind the ball. They can have possession; they will not have the box.",
  },
  wing_play: {
    title: "Wing play",
    explanation:
      "We go around them: stretch the defense, get to the byline and keep the crosses coming.",
  },
  route_one: {
    title: "Route one",
    explanation: "We skip the midfield, hit the target early and live off the second ball.",
  },
  vertical_combinations: {
    title: "Vertical combinations",
    explanation:
      "Short passes, but always forward and at pace. One-twos and third runners take us through before they are set.",
  },
  mid_block_trap: {
    title: "Mid-block trap",
    explanation:
      "We stay compact around halfway, show them the pass we want, and close in when they play it.",
  },
  man_press: {
    title: "Man-to-man press",
    explanation:
      "Everyone takes an opponent and goes with them all over the pitch. They get no free player to build through.",
  },
  catenaccio: {
    title: "Catenaccio",
    explanation:
      "We mark tight and deep, keep a spare center back behind the markers, and strike on the break.",
  },
  relationism: {
    title: "Relationism",
    explanation:
      "Players leave their posts to gather around the ball, and play their way through by feel and one-twos.",
  },
};
