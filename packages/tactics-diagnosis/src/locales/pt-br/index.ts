import type { Locale } from "../../language/locale.js";
import { formation } from "./formation.js";
import { identities } from "./identities.js";
import { roles } from "./roles.js";
import { squad } from "./squad.js";
import { strategy } from "./strategy.js";

/** Brazilian Portuguese. */
export const ptBR: Locale = {
  tag: "pt-BR",
  cells: {
    GK: "o goleiro",
    LB: "o lateral-esquerdo",
    LCB: "o zagueiro pela esquerda",
    CB: "o zagueiro central",
    RCB: "o zagueiro pela direita",
    RB: "o lateral-direito",
    LWB: "o ala esquerdo",
    LDM: "o volante pela esquerda",
    CDM: "o volante",
    RDM: "o volante pela direita",
    RWB: "o ala direito",
    LM: "o meia-esquerda",
    LCM: "o meio-campista pela esquerda",
    CM: "o meio-campista central",
    RCM: "o meio-campista pela direita",
    RM: "o meia-direita",
    LW: "o ponta-esquerda",
    LAM: "o meia-atacante pela esquerda",
    CAM: "o meia-atacante",
    RAM: "o meia-atacante pela direita",
    RW: "o ponta-direita",
    LF: "o atacante aberto pela esquerda",
    LST: "o atacante pela esquerda",
    ST: "o centroavante",
    RST: "o atacante pela direita",
    RF: "o atacante aberto pela direita",
  },
  sides: { left: "esquerdo", right: "direito" },
  attributes: {
    pace: "velocidade",
    stamina: "resistência",
    strength: "força",
    aerial: "jogo aéreo",
    passing: "passe",
    long_passing: "passe longo",
    vision: "visão de jogo",
    control: "controle",
    dribbling: "drible",
    crossing: "cruzamento",
    finishing: "finalização",
    long_shots: "chute de longe",
    movement: "movimentação",
    tackling: "desarme",
    marking: "marcação",
    positioning: "posicionamento",
    composure: "frieza",
    work_rate: "dedicação",
    gk_stopping: "reflexos",
    gk_distribution: "reposição",
    gk_sweeping: "saída do gol",
  },
  messages: { ...identities, ...strategy, ...formation, ...roles, ...squad },
};
