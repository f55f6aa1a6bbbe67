import type { Translated } from "../../../state/language.js";

const en = {
  waiting: "Working it out…",
  notWorkedOut: "Not worked out.",
  route: "A shortest way there",
  noReturn: {
    title: "Points of no return",
    walk: (turns: number | null) =>
      turns === null
        ? "The goal is lost, and the reader may walk on without end."
        : `The goal is lost, with up to ${turns} more ${turns === 1 ? "turn" : "turns"} to play.`,
  },
  status: {
    label: "Analysis",
    steps: {
      reading: "Reading the book…",
      checking: "Checking every play…",
      solving: "Finding the best play…",
      comparing: "Aiming for each ending…",
      drawing: "Drawing the map…",
    },
    done: (states: string) => `Checked, solved and mapped. States explored: ${states}.`,
  },
  editor: {
    title: "Rewrite it",
    label: "The book's text",
    resume: "Download the book and the save, and play on in a terminal:",
  },
  problems: {
    title: "Problems",

    none: "No problems in any play of this book.",
    counts: {
      error: (count: number) => `${count} ${count === 1 ? "error" : "errors"}`,
      warning: (count: number) => `${count} ${count === 1 ? "warning" : "warnings"}`,
    },

    codes: {
      unknown_page: "Broken link",
      unknown_field: "Unknown key",
      missing_field: "Missing key",
      dead_end: "Dead end",
      endless_loop: "Endless loop",
      unreachable_page: "Never reached",
      always_refused: "Choice always refused",
      never_shown: "Choice never shown",
      flag_never_set: "Flag never set",
      item_never_given: "Item never given",
      spell_never_learned: "Spell never learned",
      unknown_skill: "Unknown skill",
      flag_never_read: "Flag never read",
      item_never_read: "Item never used",
      counter_never_read: "Counter never read",
      counter_overdrawn: "Counter overdrawn",
      missing_result: "A roll with no row",
      redirect_loop: "Loop of redirects",
      unreachable_goal: "Goal out of reach",
      unused_scene: "Unused scene",
      runtime_error: "Error in play",
      runtime_warning: "Warning in play",
      runtimes_disagree: "Runtimes disagree",
      missing_include: "INCLUDE needs the command line",
      missing_external: "Missing function",
      state_limit: "Check cut short",
    },
    page: (id: string) => `· page ${id}`,
  },
  odds: {
    title: "How it ends",
    list: "Odds of each ending",
    byStart: (name: string) => `Best chance by starting ${name}`,
    bestWins: "Best play wins",
    randomWins: "Random play wins",
    noWin: "This book marks no ending as a win.",
    win: "goal",
    best: "Best play, aiming for it",
    random: "Random play",
    unfinished: (chance: string) => `${chance} of random games never reach an ending.`,
    lowerBound: "The book is too large to solve exactly, so each best chance is a range.",
  },
  map: {
    title: "The map",
    area: "Map, scrollable",
    alt: "The book's pages as boxes, with an arrow for each way from one to another",
    size: "Size of the map",
    sizes: { whole: "Fit", readable: "Close up" },
    download: "Download map.svg",
    large: (pages: number) => `A map of ${pages} pages takes a moment to show.`,
    show: "Show it here",
    failed: "The map could not be drawn.",
    legend:
      "Each page shows the chance that random play visits it. Solid lines are choices, dashed ones are rolls, and dotted ones are redirects or defeat by damage.",
  },
};

const ptBR: typeof en = {
  waiting: "Calculando…",
  notWorkedOut: "Não calculado.",
  route: "Um caminho mais curto até lá",
  noReturn: {
    title: "Pontos sem volta",
    walk: (turns) =>
      turns === null
        ? "O objetivo se perde, e o leitor pode seguir sem fim."
        : `O objetivo se perde, com até ${turns} ${turns === 1 ? "turno" : "turnos"} pela frente.`,
  },
  status: {
    label: "Análise",
    steps: {
      reading: "Lendo o livro…",
      checking: "Verificando todas as partidas…",
      solving: "Buscando a melhor estratégia…",
      comparing: "Mirando cada final…",
      drawing: "Desenhando o mapa…",
    },
    done: (states) => `Verificado, resolvido e mapeado. Estados explorados: ${states}.`,
  },
  editor: {
    title: "Reescreva",
    label: "Texto do livro",
    resume: "Baixe o livro e o jogo salvo e continue no terminal:",
  },
  problems: {
    title: "Problemas",

    none: "Nenhum problema em nenhuma partida deste livro.",
    counts: {
      error: (count) => `${count} ${count === 1 ? "erro" : "erros"}`,
      warning: (count) => `${count} ${count === 1 ? "aviso" : "avisos"}`,
    },

    codes: {
      unknown_page: "Ligação quebrada",
      unknown_field: "Chave desconhecida",
      missing_field: "Chave ausente",
      dead_end: "Beco sem saída",
      endless_loop: "Ciclo sem fim",
      unreachable_page: "Nunca alcançada",
      always_refused: "Escolha sempre recusada",
      never_shown: "Escolha nunca exibida",
      flag_never_set: "Marcador nunca ativado",
      item_never_given: "Item nunca obtido",
      spell_never_learned: "Feitiço nunca aprendido",
      unknown_skill: "Perícia desconhecida",
      flag_never_read: "Marcador nunca lido",
      item_never_read: "Item nunca usado",
      counter_never_read: "Contador nunca lido",
      counter_overdrawn: "Contador sem saldo",
      missing_result: "Rolagem sem linha",
      redirect_loop: "Ciclo de redirecionamentos",
      unreachable_goal: "Objetivo inalcançável",
      unused_scene: "Cena sem uso",
      runtime_error: "Erro durante o jogo",
      runtime_warning: "Aviso durante o jogo",
      runtimes_disagree: "Os runtimes divergem",
      missing_include: "INCLUDE requer a linha de comando",
      missing_external: "Função ausente",
      state_limit: "Verificação incompleta",
    },
    page: (id) => `· página ${id}`,
  },
  odds: {
    title: "Como termina",
    list: "Chances de cada final",
    byStart: (name) => `Melhor chance por ${name} inicial`,
    bestWins: "Vitória no jogo ótimo",
    randomWins: "Vitória ao acaso",
    noWin: "Este livro não marca nenhum final como vitória.",
    win: "objetivo",
    best: "Jogo ótimo, mirando este final",
    random: "Jogo ao acaso",
    unfinished: (chance) => `${chance} das partidas ao acaso nunca chegam a um final.`,
    lowerBound: "O livro é grande demais para uma solução exata; cada chance ótima é um intervalo.",
  },
  map: {
    title: "O mapa",
    area: "Mapa, com rolagem",
    alt: "As páginas do livro em caixas, com uma seta para cada caminho de uma a outra",
    size: "Tamanho do mapa",
    sizes: { whole: "Ajustar", readable: "De perto" },
    download: "Baixar map.svg",
    large: (pages) => `Um mapa de ${pages} páginas leva um instante para aparecer.`,
    show: "Mostrar aqui",
    failed: "Não foi possível desenhar o mapa.",
    legend:
      "Cada página mostra a chance de ser visitada em um jogo ao acaso. Linhas contínuas são escolhas, tracejadas são rolagens e pontilhadas são redirecionamentos ou derrota por dano. POINT OF NO RETURN marca um ponto sem volta.",
  },
};

export const workshopMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
