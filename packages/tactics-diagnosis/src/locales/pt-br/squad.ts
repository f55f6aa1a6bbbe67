import type { Messages } from "../../language/locale.js";
import type { SquadCode } from "../../rules/codes.js";

export const squad: Messages<SquadCode> = {
  lineup_incomplete: {
    title: "Escalação incompleta",
    explanation: ({ cells }) => `Falta escalar alguém em ${cells}.`,
  },
  duplicate_player: {
    title: "Escalado duas vezes",
    explanation: ({ who, cells, verb }) =>
      `${who} não ${verb("pode", "podem")} jogar em dois lugares ao mesmo tempo (${cells}).`,
  },
  outfielder_in_goal: {
    title: "Jogador de linha no gol",
    explanation: ({ who, verb }) =>
      `${who} não ${verb("é goleiro", "são goleiros")}. Qualquer chute no alvo pode entrar.`,
  },
  out_of_position: {
    title: "Fora de posição",
    explanation: ({ who, cells, verb }) =>
      `${who} ${verb("está", "estão")} fora da posição de origem (${cells}), e isso custa meio segundo em cada lance.`,
  },
  slow_high_line: {
    title: "Zaga lenta para linha alta",
    explanation: ({ who, verb }) =>
      `${who} ${verb("vai", "vão")} perder na corrida toda bola nas costas. Baixe a linha ou escale alguém mais veloz.`,
  },
  keeper_cannot_sweep: {
    title: "O goleiro não é líbero",
    explanation: ({ who, verb }) =>
      `${who} ${verb("tem", "têm")} ordem de jogar adiantado, mas falta arranque para chegar antes.`,
  },
  poor_short_build: {
    title: "Saída curta insegura",
    explanation: ({ who, verb }) =>
      `${who} não ${verb("fica", "ficam")} à vontade para sair jogando sob pressão. Vamos entregar a bola perto do nosso gol.`,
  },
  keeper_poor_feet: {
    title: "Goleiro ruim com os pés",
    explanation: ({ who, verb }) =>
      `${who} ${verb("começa", "começam")} toda jogada com passe curto, e esse passe não é confiável.`,
  },
  no_aerial_target: {
    title: "Cruzamentos sem cabeceador",
    explanation: ({ who }) =>
      `${who} é quem melhor cabeceia na área, e mesmo assim perde a maioria pelo alto.`,
  },
  poor_crossers: {
    title: "Cruzamentos ruins",
    explanation: ({ who, verb }) =>
      `Vivemos de cruzamento, e ${who} mal ${verb("passa", "passam")} a bola pelo primeiro marcador.`,
  },
  weak_target: {
    title: "Pivô sem corpo",
    explanation: ({ who }) =>
      `${who} é o nosso melhor pivô, e não tem força nem impulsão para segurar a bola longa.`,
  },
  press_no_legs: {
    title: "Sem perna para pressionar",
    explanation: ({ who }) =>
      `${who} não aguentam essa pressão o jogo todo, e basta um parar para ela quebrar.`,
  },
  slow_counter: {
    title: "Contra-ataque sem velocidade",
    explanation: ({ who }) => `${who} é quem mais corre no ataque, e mesmo assim a zaga alcança.`,
  },
  low_block_weak_air: {
    title: "Linha baixa fraca pelo alto",
    explanation: ({ who, verb }) =>
      `Defender atrás chama cruzamento, e ${who} ${verb("ganha", "ganham")} poucas pelo alto.`,
  },
  poor_markers: {
    title: "Marcadores fracos",
    explanation: ({ who, verb }) =>
      `Marcação individual não tem cobertura, e ${who} ${verb("vive", "vivem")} perdendo o atacante de vista.`,
  },
  tempo_beyond_touch: {
    title: "Ritmo acima da técnica",
    explanation: ({ who, verb }) =>
      `Passe curto nessa velocidade pede domínio limpo, e ${who} não ${verb("tem", "têm")} esse domínio.`,
  },
  slider_without_specialist: {
    title: "Falta o especialista",
    explanation: ({ who, attributes }) =>
      `Nossas chances dependem de ${attributes}, e ninguém se destaca nisso. O que temos de melhor: ${who}.`,
  },
  squad_misfit: {
    title: "O plano não combina com o elenco",
    explanation: ({ who, attributes }) =>
      `Esse jeito de jogar pede o que o time faz pior. Quem mais sente: ${who}, em ${attributes}.`,
  },
  squad_fit: {
    title: "O plano combina com o elenco",
    explanation: ({ who, attributes }) =>
      `Esse jeito de jogar pede o que o time faz melhor. Quem mais rende: ${who}, em ${attributes}.`,
  },
  recovery_pace: {
    title: "Zaga veloz para linha alta",
    explanation: ({ who, verb }) =>
      `${who} ${verb("ganha", "ganham")} na corrida, então podemos deixar espaço nas costas.`,
  },
  aerial_threat: {
    title: "Perigo pelo alto",
    explanation: ({ who }) =>
      `${who} formam uma dupla perigosa: um põe na cabeça, e o outro ganha lá em cima.`,
  },
  pressing_engine: {
    title: "Motor para pressionar",
    explanation: ({ who }) => `${who} têm fôlego e disposição para pressionar os noventa minutos.`,
  },
  counter_pace: {
    title: "Contra-ataque veloz",
    explanation: ({ who }) => `Com campo para correr, ${who} não são alcançados por ninguém.`,
  },
  press_resistant: {
    title: "Saída que resiste à pressão",
    explanation: ({ who, verb }) =>
      `${who} ${verb("passa", "passam")} bem sob pressão. Podem vir: isso só abre espaço para nós.`,
  },
};
