import type { Messages } from "../../language/locale.js";
import type { FormationCode } from "../../rules/codes.js";

export const formation: Messages<FormationCode> = {
  player_count: {
    title: "Número errado de jogadores",
    explanation: ({ values }) =>
      `Temos ${values.count} em campo, contando o goleiro, e o jogo é com ${values.limit}.`,
  },
  no_goalkeeper: {
    title: "Sem goleiro",
    explanation: "Não há ninguém no gol. Sem goleiro, não tem jogo.",
  },
  extra_goalkeeper: {
    title: "Goleiros demais",
    explanation: ({ aside, values, players }) =>
      `Temos ${values.count} no gol${players.length > 0 ? aside : ""}, e só um pode jogar ali.`,
  },
  shared_cell: {
    title: "Jogadores no mesmo lugar",
    explanation: ({ aside, cells, players }) =>
      `Há jogador em cima de jogador em ${cells}${players.length > 0 ? aside : ""}. Dê um lugar a cada um.`,
  },
  no_defense: {
    title: "Sem defesa",
    explanation: ({ aside }) =>
      `Com menos de três atrás${aside}, não cobrimos nem a largura da nossa área.`,
  },
  too_few_center_backs: {
    title: "Faltam zagueiros",
    explanation: ({ aside }) =>
      `Com menos de dois zagueiros${aside}, uma corrida pelo meio já deixa o atacante na cara do gol.`,
  },
  no_midfield: {
    title: "Sem meio-campo",
    explanation: "Ninguém joga pelo meio. Nada liga a defesa ao ataque, e eles passam andando.",
  },
  hollow_midfield: {
    title: "Meio-campo oco",
    explanation: ({ aside }) =>
      `É campo demais no meio para tão pouca gente${aside}. Vamos perder toda segunda bola.`,
  },
  no_attack: {
    title: "Sem ataque",
    explanation: "Ninguém joga na frente. Toda bola afastada volta para cima de nós.",
  },
  strikerless: {
    title: "Sem centroavante",
    explanation: ({ who, verb }) =>
      `Ninguém prende os zagueiros deles, então ${who} ${verb("precisa", "precisam")} chegar de trás na área.`,
  },
  midfield_cluster: {
    title: "Meio-campo congestionado",
    explanation: ({ who }) =>
      `${who} disputam o mesmo pedaço de grama, e falta gente no resto do campo.`,
  },
  flank_crowded: {
    title: "Lado superlotado",
    explanation: ({ who, flank }) =>
      `${who} fazem fila pelo lado ${flank}, um fechando o caminho do outro.`,
  },
  flank_empty: {
    title: "Lado vazio",
    explanation: ({ flank }) =>
      `Ninguém joga pelo nosso lado ${flank}. É uma avenida para eles, e nós não temos saída por ali.`,
  },
  flank_exposed: {
    title: "Lado exposto",
    explanation: ({ who, flank, verb }) =>
      `Não temos lateral pelo lado ${flank}${who && `, onde ${verb("joga", "jogam")} ${who}`}. Um zagueiro vai ter de sair para cobrir.`,
  },
  lopsided: {
    title: "Time torto",
    explanation: ({ values }) =>
      `Temos ${values.left} pela esquerda e ${values.right} pela direita. Basta uma virada de jogo para ficarmos em desvantagem.`,
  },
  central_column_gap: {
    title: "Buraco na frente da zaga",
    explanation: ({ who, verb }) =>
      `${who} ${verb("joga", "jogam")} lá na frente sem volante atrás. Quem passar vai direto para cima dos zagueiros.`,
  },
  bottom_heavy: {
    title: "Defensores demais",
    explanation: ({ values }) =>
      `Com ${values.count} atrás, sobra pouca gente para segurar a bola ou tirar o time de trás.`,
  },
  top_heavy: {
    title: "Atacantes demais",
    explanation: ({ values }) =>
      `Com ${values.count} na frente, sobra pouca gente para recuperar a bola e levá-la até eles.`,
  },
  crosses_without_width: {
    title: "Cruzamentos sem pontas",
    explanation:
      "Queremos cruzar, mas ninguém joga aberto à frente da defesa. Se vier cruzamento, vem da intermediária.",
  },
  focus_on_empty_side: {
    title: "Ataque por um lado vazio",
    explanation: ({ flank }) =>
      `Levamos o jogo para o lado ${flank}, onde ninguém joga à frente da defesa.`,
  },
  lone_wide_backs_overworked: {
    title: "Um só para o corredor todo",
    explanation: ({ who, verb }) =>
      `${who} ${verb("precisa", "precisam")} dar toda a amplitude e ainda voltar para marcar, sem ajuda por ali.`,
  },
  press_without_numbers: {
    title: "Pressão sem gente",
    explanation: ({ aside }) =>
      `Não dá para pressionar a saída inteira com menos de dois na frente${aside}. Sempre sobra um passe para eles.`,
  },
  possession_without_midfield: {
    title: "Posse sem meio-campo",
    explanation: ({ aside }) =>
      `Para ter a bola é preciso formar triângulos, e temos menos de três por dentro${aside}.`,
  },
  isolated_target: {
    title: "Atacante isolado",
    explanation: ({ who }) =>
      `${who} vai brigar por toda bola longa sem ninguém por perto para pegar a sobra.`,
  },
  central_focus_outnumbered: {
    title: "Em desvantagem no meio",
    explanation: ({ aside }) =>
      `Atacamos pelo meio com menos de três por ali${aside}. Quase todo adversário terá um a mais.`,
  },
  build_up_base: {
    title: "Boa base para a saída",
    explanation: ({ who }) => `${who} garantem um a mais contra a primeira linha de pressão.`,
  },
  doubled_flanks: {
    title: "Dobradinha pelos lados",
    explanation: ({ aside }) =>
      `Temos dupla dos dois lados${aside}, e os laterais deles vão viver no dois contra um.`,
  },
  central_overload: {
    title: "Superioridade no meio",
    explanation: ({ who }) => `${who} nos dão gente a mais justo onde queremos jogar.`,
  },
  protected_box: {
    title: "Área protegida",
    explanation: ({ values }) =>
      `Com ${values.count} entre defensores e meio-campistas em volta da área, sobra pouco espaço para finalizar.`,
  },
};
