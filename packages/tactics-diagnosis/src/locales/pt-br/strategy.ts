import type { Messages } from "../../language/locale.js";
import type { StrategyCode } from "../../rules/codes.js";

export const strategy: Messages<StrategyCode> = {
  high_block_low_line: {
    title: "Bloco alto, linha baixa",
    explanation:
      "O ataque pressiona lá na frente e a defesa fica plantada. Um passe quebra a pressão, e o meio-campo inteiro é deles.",
  },
  low_block_high_line: {
    title: "Bloco baixo, linha alta",
    explanation:
      "O time espera atrás para marcar, mas a defesa sobe. Eles têm todo o tempo para lançar nas nossas costas.",
  },
  direct_but_patient: {
    title: "Saída direta, circulação paciente",
    explanation:
      "Pedimos bola longa à defesa e calma ao time. A bola vai embora antes que alguém possa trabalhar a jogada.",
  },
  counterpress_but_passive: {
    title: "Pressão pós-perda sem pressão",
    explanation:
      "Queremos a bola de volta na hora, mas a ordem é não pressionar. Uns vão, outros recuam, e o time fica no meio do caminho.",
  },
  high_block_no_press: {
    title: "Bloco alto sem pressão",
    explanation:
      "O time sobe, mas não aperta. Eles passam por nós e deixam os nossos atacantes fora da jogada.",
  },
  counterpress_low_block: {
    title: "Pressão pós-perda com bloco baixo",
    explanation:
      "Correr atrás de toda bola perdida tira o time do bloco baixo em que ele quer se defender.",
  },
  counter_at_slow_tempo: {
    title: "Contra-ataque em câmera lenta",
    explanation:
      "Contra-ataque dura poucos segundos. Nesse ritmo, eles se recompõem antes de passarmos do meio.",
  },
  counter_but_patient: {
    title: "Contra-ataque com circulação paciente",
    explanation:
      "Queremos sair rápido e também rodar a bola. Quem roubar vai hesitar, e a chance passa.",
  },
  direct_but_short_outlet: {
    title: "Jogo direto, escape curto",
    explanation:
      "O time se manda esperando a bola longa, mas o primeiro passe sai curto. Quem recebe fica sem opção por perto.",
  },
  hold_but_long_outlet: {
    title: "Segurar a bola e lançar no corredor",
    explanation:
      "Pedimos para segurar a bola recuperada e logo a jogamos no corredor, onde ela é de quem chegar.",
  },
  narrow_flank_focus: {
    title: "Jogo pelos lados sem amplitude",
    explanation:
      "Queremos atacar pelos lados com todo mundo fechado por dentro. A bola chega lá e não encontra ninguém.",
  },
  crosses_central_focus: {
    title: "Cruzamentos com jogo pelo meio",
    explanation:
      "Contamos com cruzamentos, mas atacamos pelo meio. A bola quase não chega a quem cruza.",
  },
  direct_but_combinations: {
    title: "Bola longa e tabelas",
    explanation: "Tabela pede jogador perto de jogador, e a bola longa deixa o time espaçado.",
  },
  trap_with_low_line: {
    title: "Linha de impedimento na entrada da área",
    explanation:
      "Com a defesa tão baixa, a linha de impedimento rende pouco, e um passo atrasado deixa o atacante na cara do gol.",
  },
  trap_with_man_marking: {
    title: "Linha de impedimento com marcação individual",
    explanation:
      "A linha precisa sair junta. Quem marca individualmente acompanha o atacante e acaba dando condição.",
  },
  press_trap_no_press: {
    title: "Armadilha que não fecha",
    explanation: "Levamos o adversário para onde queremos, e ninguém dá o bote.",
  },
  attacking_from_bunker: {
    title: "Ofensivo na retranca",
    explanation:
      "Queremos atacar, mas esperamos lá atrás que nos devolvam a bola. Ela vem pouco, e longe do gol.",
  },
  defensive_but_unguarded: {
    title: "Defensivo, mas desguarnecido",
    explanation: "O plano é não tomar gol, mas quase ninguém fica atrás quando atacamos.",
  },
  high_line_no_pressure: {
    title: "Linha alta sem pressão na bola",
    explanation:
      "Com tempo para pensar, eles têm meio campo para lançar nas costas da zaga. Ou aperta a bola, ou baixa a linha.",
  },
  all_in: {
    title: "Tudo ou nada",
    explanation:
      "Todo mundo ataca, a linha está alta e ninguém protege. Qualquer bola perdida vira um mano a mano com o goleiro.",
  },
  no_chance_route: {
    title: "Sem caminho para o gol",
    explanation:
      "Sem cruzamento, enfiada, chute, drible nem tabela. Vamos chegar ao último terço sem saber o que fazer.",
  },
  no_chance_priority: {
    title: "Tudo é prioridade",
    explanation:
      "Todas as formas de criar estão no alto, e o jogador não sabe qual procurar primeiro.",
  },
  long_shots_only: {
    title: "Só chute de longe",
    explanation:
      "Chutar de fora é a nossa única ideia. Eles vão deixar a gente tentar o jogo todo.",
  },
  sterile_possession: {
    title: "Posse estéril",
    explanation:
      "Vamos ter muito a bola, devagar, sem enfiada, drible ou tabela para quebrar uma linha.",
  },
  open_press: {
    title: "Pressão espaçada",
    explanation:
      "Pressionamos forte com o time aberto. Cada um chega sozinho, e eles tocam pelos buracos.",
  },
  open_low_block: {
    title: "Bloco baixo aberto",
    explanation:
      "Defendemos perto do gol com o time espaçado, e eles acham espaço justo onde mais dói.",
  },
  no_way_out: {
    title: "Sem saída",
    explanation:
      "Recuperamos lá atrás e ficamos tocando curto ali mesmo. É um convite para nos pressionarem na entrada da área.",
  },
  energy_drain: {
    title: "Desgaste alto",
    explanation:
      "Não há descanso com a bola nem sem ela. O time vai cair na meia hora final; prepare o rodízio.",
  },
  card_risk: {
    title: "Risco de cartões",
    explanation:
      "Pressionar a toda e entrar duro é chegar atrasado. Podemos não terminar o jogo com todos em campo.",
  },
  fluid_without_cover: {
    title: "Liberdade sem cobertura",
    explanation:
      "Todos se movimentam à vontade e poucos ficam. Na perda da bola, ninguém vai estar onde precisa.",
  },
  secure_counterpress: {
    title: "Pressão pós-perda com cobertura",
    explanation:
      "Dá para abafar a bola perdida sem medo, porque fica gente atrás para resolver o que passar.",
  },
  supported_offside_trap: {
    title: "Linha de impedimento bem armada",
    explanation:
      "A pressão apressa o passe e a defesa por zona sai junta. O ataque deles vai viver impedido.",
  },
};
