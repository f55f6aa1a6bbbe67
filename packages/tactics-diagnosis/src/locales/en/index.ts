import type { Locale } from "../../language/locale.js";
import { formation } from "./formation.js";
import { identities } from "./identities.js";
import { roles } from "./roles.js";
import { squad } from "./squad.js";
import { strategy } from "./strategy.js";

/** English. */
export const en: Locale = {
  tag: "en",
  cells: {
    GK: "the keeper",
    LB: "the left back",
    LCB: "the left center back",
    CB: "the middle center back",
    RCB: "the right center back",
    RB: "the right back",
    LWB: "the left wing-back",
    LDM: "the left holding midfielder",
    CDM: "the holding midfielder",
    RDM: "the right holding midfielder",
    RWB: "the right wing-back",
    LM: "the left midfielder",
    LCM: "the left central midfielder",
    CM: "the central midfielder",
    RCM: "the right central midfielder",
    RM: "the right midfielder",
    LW: "the left winger",
    LAM: "the left attacking midfielder",
    CAM: "the attacking midfielder",
    RAM: "the right attacking midfielder",
    RW: "the right winger",
    LF: "the left forward",
    LST: "the left striker",
    ST: "the striker",
    RST: "the right striker",
    RF: "the right forward",
  },
  sides: { left: "left", right: "right" },
  attributes: {
    pace: "pace",
    stamina: "stamina",
    strength: "strength",
    aerial: "aerial ability",
    passing: "passing",
    long_passing: "long passing",
    vision: "vision",
    control: "control",
    dribbling: "dribbling",
    crossing: "crossing",
    finishing: "finishing",
    long_shots: "long shots",
    movement: "movement",
    tackling: "tackling",
    marking: "marking",
    positioning: "positioning",
    composure: "composure",
    work_rate: "work rate",
    gk_stopping: "shot stopping",
    gk_distribution: "distribution",
    gk_sweeping: "sweeping",
  },
  messages: { ...identities, ...strategy, ...formation, ...roles, ...squad },
};
