import type { Messages } from "../../language/locale.js";
import type { RolesCode } from "../../rules/codes.js";

export const roles: Messages<RolesCode> = {
  misplaced_role: {
    title: "Função de outra posição",
    explanation: ({ who, verb }) =>
      `${who} ${verb("tem", "têm")} instruções que não dá para cumprir dali: função de goleiro é no gol, e no gol só cabe ela.`,
  },
  keeper_long_short_build: {
    title: "O goleiro pula a saída curta",
    explanation: ({ who, verb }) =>
      `A defesa se oferece para sair jogando, e ${who} ${verb("dá", "dão")} chutão por cima dela.`,
  },
  keeper_short_direct_build: {
    title: "Goleiro sai curto em time direto",
    explanation: ({ who, verb }) =>
      `O time sobe esperando a bola longa, e ${who} ${verb("toca", "tocam")} curto para um zagueiro sem apoio.`,
  },
  high_line_no_sweeper: {
    title: "Ninguém na sobra da linha alta",
    explanation: ({ who, verb }) =>
      `${who} não ${verb("sai", "saem")} do gol e nenhum zagueiro fica na sobra. Toda bola nas costas é deles.`,
  },
  crosses_no_crossers: {
    title: "Cruzamentos sem cruzador",
    explanation: ({ who, verb }) =>
      `Contamos com cruzamentos, mas ${who} não ${verb("tem", "têm")} ordem de abrir o campo nem de cruzar.`,
  },
  crosses_empty_box: {
    title: "Cruzamento para área vazia",
    explanation: ({ aside }) =>
      `Menos de dois dos nossos pisam na área${aside}. A zaga deles vai cortar tudo.`,
  },
  wide_plan_all_invert: {
    title: "Ninguém dá amplitude",
    explanation: ({ who, flank, verb }) =>
      `Queremos o campo largo, mas no lado ${flank} ${who} ${verb("fecha", "fecham")} por dentro e o corredor fica vazio.`,
  },
  same_lane_clash: {
    title: "Dois no mesmo corredor",
    explanation: ({ who, flank }) =>
      `${who} atacam pela mesma faixa do lado ${flank}, e um marcador só dá conta.`,
  },
  press_no_pressers: {
    title: "Pressão sem quem pressione",
    explanation: ({ who, verb }) =>
      `A pressão começa na frente, e ${who} ${verb("tem", "têm")} ordem de guardar posição. O meio vai saltar sozinho e ser batido.`,
  },
  lone_presser: {
    title: "Pressão solitária",
    explanation: ({ who }) =>
      `${who} corre atrás da bola enquanto o resto espera. É muito esforço por nada.`,
  },
  low_block_chasers: {
    title: "Bloco baixo que sai à caça",
    explanation: ({ who }) => `${who} saem para pressionar. Não sobra bloco atrás deles.`,
  },
  possession_no_support: {
    title: "Posse sem apoio",
    explanation: ({ aside }) =>
      `Menos de três jogadores se aproximam para dar opção${aside}. Quem estiver com a bola vai ficar sem passe.`,
  },
  counter_no_runner: {
    title: "Contra-ataque sem quem puxe",
    explanation: ({ aside }) =>
      `Ninguém ataca o espaço, conduz ou espera na frente${aside}. Vamos roubar a bola e não ter com quem sair.`,
  },
  through_balls_no_runner: {
    title: "Enfiadas para ninguém",
    explanation: ({ aside }) =>
      `Procuramos o passe em profundidade, mas ninguém na frente${aside} ataca o espaço.`,
  },
  through_balls_no_creator: {
    title: "Enfiadas sem armador",
    explanation: ({ aside }) =>
      `Dependemos do último passe, e ninguém no meio${aside} nem fora dele tem a tarefa de dar esse passe.`,
  },
  target_outlet_no_target: {
    title: "Escape no pivô sem pivô",
    explanation: ({ aside }) =>
      `O primeiro passe procura o pivô, mas ninguém na frente${aside} tem a função de segurar a bola.`,
  },
  no_holding_player: {
    title: "Ninguém segura o meio",
    explanation: ({ aside }) =>
      `Ninguém no meio${aside} fica na frente da zaga. Os zagueiros vão encarar todo contra-ataque sozinhos.`,
  },
  rest_defense_bare: {
    title: "Ninguém fica atrás",
    explanation: ({ aside }) =>
      `Menos de dois jogadores de linha guardam posição${aside}. Um chutão, e eles saem na cara do gol.`,
  },
  flank_uncovered: {
    title: "Lado sem cobertura",
    explanation: ({ who, flank }) =>
      `${who} ficam lá na frente pelo lado ${flank}, e ninguém faz a cobertura.`,
  },
  too_many_creators: {
    title: "Armadores demais",
    explanation: ({ who }) =>
      `${who} querem dar o último passe. Alguém precisa correr para receber.`,
  },
  all_center_backs_step: {
    title: "Toda a zaga dá o bote",
    explanation: ({ who, verb }) =>
      `${who} ${verb("sai", "saem")} à caça e ninguém fica na sobra. Um desvio deixa o atacante livre.`,
  },
  regroup_with_passengers: {
    title: "Recomposição pela metade",
    explanation: ({ who }) =>
      `Queremos todo mundo atrás da linha da bola, mas ${who} ficam na frente.`,
  },
  flank_pairing: {
    title: "Um por dentro, outro por fora",
    explanation: ({ who, flank }) =>
      `No lado ${flank}, ${who} ocupam faixas diferentes. O lateral deles tem de largar um.`,
  },
  striker_pairing: {
    title: "Dupla de ataque que se completa",
    explanation: ({ who }) =>
      `${who} se completam: um vem buscar a bola, e o outro ataca o espaço que se abre.`,
  },
  balanced_midfield: {
    title: "Meio-campo equilibrado",
    explanation: ({ who }) =>
      `${who} dividem bem o serviço: um protege, um arma e um pisa na área.`,
  },
};
