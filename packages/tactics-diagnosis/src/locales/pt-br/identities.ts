import type { Messages } from "../../language/locale.js";
import type { Identity } from "../../rules/codes.js";

export const identities: Messages<Identity> = {
  gegenpress: {
    title: "Gegenpress",
    explanation:
      "Perdeu a bola, caça na hora, lá na frente, com a zaga subindo junto. Roubando ali, estamos a dois passes do gol.",
  },
  positional_play: {
    title: "Jogo de posição",
    explanation:
      "Cada um guarda a sua zona e o campo fica largo. Rodando a bola com calma, sempre sobra alguém livre entre as linhas.",
  },
  patient_possession: {
    title: "Posse paciente",
    explanation:
      "Toque curto, ritmo cadenciado e o adversário correndo atrás. Enquanto a bola é nossa, eles não machucam.",
  },
  classic_counter: {
    title: "Contra-ataque clássico",
    explanation:
      "A gente recompõe, chama o adversário e sai em velocidade no espaço que ele deixa.",
  },
  low_block: {
    title: "Bloco baixo",
    explanation:
      "Time recuado, fechado e com muita gente atrás da bola. A posse pode ser deles; a área, não.",
  },
  wing_play: {
    title: "Jogo pelas pontas",
    explanation:
      "O caminho é por fora: alargar a defesa, chegar à linha de fundo e cruzar sem parar.",
  },
  route_one: {
    title: "Ligação direta",
    explanation: "A bola pula o meio-campo, procura o pivô e o time briga pela sobra.",
  },
  vertical_combinations: {
    title: "Tabelas verticais",
    explanation:
      "Passe curto, mas sempre para a frente e rápido. Com tabela e ultrapassagem, chegamos antes de a defesa se arrumar.",
  },
  mid_block_trap: {
    title: "Armadilha em bloco médio",
    explanation:
      "Time compacto no meio-campo: oferecemos o passe que nos interessa e damos o bote quando ele sai.",
  },
  man_press: {
    title: "Pressão individual",
    explanation:
      "Cada um pega o seu e vai com ele até o fim. Não sobra ninguém livre para a saída deles.",
  },
  catenaccio: {
    title: "Catenaccio",
    explanation: "Marcação individual lá atrás, um zagueiro na sobra e o golpe no contra-ataque.",
  },
  relationism: {
    title: "Jogo de aproximação",
    explanation:
      "Os jogadores largam a posição, se juntam em volta da bola e avançam na tabela e no improviso.",
  },
};
