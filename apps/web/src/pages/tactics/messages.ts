import type { Locale } from "@oddsmith/tactics-diagnosis";
import { en as english } from "@oddsmith/tactics-diagnosis/en";
import { ptBR as portuguese } from "@oddsmith/tactics-diagnosis/pt-BR";
import type { Translated } from "../../state/language.js";

export const locales: Translated<Locale> = { en: english, "pt-BR": portuguese };

function counted(one: string, many: string): (count: number) => string {
  return (count) => `${count} ${count === 1 ? one : many}`;
}

const en = {
  title: "Tactics",
  lead: "A side can know a bad tactic by heart, and be lost in a brilliant one. Edit this one and watch the two answers move apart.",
  openClub: "Open club",
  exportClub: "Export club",
  screen: "Screen",
  screens: { editor: "Editor", lineUp: "Line-up", preMatch: "Pre-match" },

  slots: "Tactic slot",
  emptySlot: "Empty",
  slot: (number: number) => `Slot ${number}`,
  save: "Save",
  discard: "Discard",
  clearSlot: "Clear slot",
  saved: "Saved",
  unsaved: "Not saved",
  points: (signed: string) => `${signed} points`,

  knowsQuestion: "Do they know it?",
  soundQuestion: "Does it make sense?",
  familiarity: "Familiarity",
  diagnosis: "Diagnosis",
  counts: {
    conflicts: counted("conflict", "conflicts"),
    weaknesses: counted("weakness", "weaknesses"),
    strengths: counted("strength", "strengths"),
  },

  familiarityIs:
    "Familiarity is repetition alone: training days and minutes played. It says nothing of whether the tactic is any good. That is the diagnosis.",
  axes: { overall: "Overall", formation: "Formation", strategy: "Strategy" },
  axisMeanings: {
    overall: "A weighted mean of the two below. It sets the modifiers in a match.",
    formation: "How used they are to this shape, to shapes like it, and to each position.",
    strategy: "How used they are to each principle, in whichever tactic they learned it.",
  },
  parts: { sectors: "Players by sector", shape: "Exact shape", cell: "Position" },
  editCost: "What this edit does",
  mostToGain: "Most to gain",
  feature: "Feature",
  practice: "Matches",
  known: "Known",
  toGain: "Points left",

  diagnosisIs:
    "The diagnosis judges the plan and the players in it. Training changes none of it, and none of it stops you from saving or playing.",
  columns: { conflicts: "Conflicts", weaknesses: "Weaknesses", strengths: "Strengths" },
  severities: { info: "Note", warning: "Warning", critical: "Critical" },
  nothingFound: "None found.",
  usual: (value: string) => `usual ${value}`,
  skipped: counted("rule lacks the data to run", "rules lack the data to run"),
  needs: { roles: "roles", players: "players", positions: "positions", full_side: "a full side" },

  pitch: "Pitch",
  pitchHint: "Drag to move or swap. By keyboard: Space lifts, arrows move, Space drops.",
  vacant: "Vacant",
  carrying: (name: string, cell: string) => `Moving ${name} to ${cell}`,

  role: "Role",
  position: "Position",
  noRole: "None set",
  customRole: "Custom",
  byDefault: "Default",
  rolesStay: "A role belongs to its position, and stays when two players swap.",
  addPosition: "Add position",
  removePosition: "Remove",

  preset: "Preset",
  formation: "Formation",
  strategy: "Strategy",
  phase: "Phase of play",
  phases: {
    withBall: "With ball",
    withoutBall: "Without",
    transitions: "Transitions",
    chances: "Chances",
    own: "Own",
  },

  squad: "Squad",
  pickFor: (cell: string) => `Choose who plays at ${cell}.`,
  fillByPosition: "Fill by position",
  importSquad: "Import squad",
  scale: "Rating scale",
  scaleFromFile: "Scale from the file",
  outOf: (top: number) => `Out of ${top}`,
  chooseTeam: "Choose a team",
  searchTeams: (count: number) => `Search the ${count} teams in this file`,
  nation: (name: string) => `${name} (nation)`,
  squadTooLarge: (limit: number) => `This page takes a team of up to ${limit} players.`,
  imported: (players: number) => `${players} players read.`,
  lineUpFromFile: "The line-up is the file’s own.",
  lineUpFilled: "The file names no line-up, so it was filled by listed position.",
  columnsRead: (scale: number) => `Columns read, out of ${scale}`,
  columnsUnused: "Unused:",

  nextMatch: "The next match",
  ourStrength: "Our strength",
  theirStrength: "Their strength",
  theirFamiliarity: "Their familiarity",
  outcomes: { win: "Win", draw: "Draw", loss: "Loss" },
  modifiers: {
    execution: "Execution",
    passing: "Passing",
    dangerousTurnovers: "Dangerous turnovers",
  },
  winRange: (least: string, most: string) =>
    `The chance of a win runs from ${least} with an unknown tactic to ${most} with a mastered one.`,
  kickOff: "Kick-off",
  playMatch: "Play the match",
  playsDraft: "The side plays the tactic on the pitch, saved or not, and learns it for 90 minutes.",
  opponent: "Visitors",
  fromTurnover: "from a turnover",
  grew: (from: string, to: string) => `Familiarity went from ${from} to ${to}.`,

  trainingGround: "Training ground",
  trainingIs: "A day is split among the saved slots. What they have in common gets all of it.",
  facility: "Facility multiplier",
  nothingToTrain: "Save a tactic in a slot to train it.",
  trainDay: "Train a day",
  trainWeek: "Train a week",

  curve: "The learning curve",
  curveBy: "Learn by",
  ways: { matches: "Matches", trainingDays: "Training days" },
  steps: { matches: counted("match", "matches"), trainingDays: counted("day", "days") },
  reachedBy: {
    matches: (level: string) => `To ${level} by playing`,
    trainingDays: (level: string) => `To ${level} by training`,
  },
  outOfReach: "Out of reach",
  curveLabel: (from: string, to: string) => `Familiarity would go from ${from} to ${to}.`,
};

const ptBR: typeof en = {
  title: "Táticas",
  lead: "Um time pode saber de cor uma tática ruim e se perder em uma brilhante. Edite esta e veja as duas respostas se separarem.",
  openClub: "Abrir clube",
  exportClub: "Exportar clube",
  screen: "Tela",
  screens: { editor: "Editor", lineUp: "Escalação", preMatch: "Pré-jogo" },

  slots: "Slot de tática",
  emptySlot: "Vazio",
  slot: (number) => `Slot ${number}`,
  save: "Salvar",
  discard: "Descartar",
  clearSlot: "Esvaziar slot",
  saved: "Salva",
  unsaved: "Não salva",
  points: (signed) => `${signed} pontos`,

  knowsQuestion: "O time conhece?",
  soundQuestion: "Faz sentido?",
  familiarity: "Familiaridade",
  diagnosis: "Diagnóstico",
  counts: {
    conflicts: counted("conflito", "conflitos"),
    weaknesses: counted("fraqueza", "fraquezas"),
    strengths: counted("ponto forte", "pontos fortes"),
  },

  familiarityIs:
    "Familiaridade é só repetição: dias de treino e minutos em campo. Ela não diz se a tática é boa. Quem diz isso é o diagnóstico.",
  axes: { overall: "Geral", formation: "Formação", strategy: "Estratégia" },
  axisMeanings: {
    overall: "A média ponderada das duas abaixo. É ela que define os modificadores na partida.",
    formation: "O costume do time com este desenho, com os parecidos e com cada posição.",
    strategy: "O costume do time com cada princípio, seja qual for a tática em que o aprendeu.",
  },
  parts: { sectors: "Jogadores por setor", shape: "Desenho exato", cell: "Posição" },
  editCost: "O efeito desta edição",
  mostToGain: "Onde há mais a ganhar",
  feature: "Aspecto",
  practice: "Partidas",
  known: "Domínio",
  toGain: "Pontos a ganhar",

  diagnosisIs:
    "O diagnóstico avalia o plano e os jogadores escalados. Treinar não muda nada aqui, e nada aqui impede você de salvar ou jogar.",
  columns: { conflicts: "Conflitos", weaknesses: "Fraquezas", strengths: "Pontos fortes" },
  severities: { info: "Nota", warning: "Alerta", critical: "Crítico" },
  nothingFound: "Nada encontrado.",
  usual: (value) => `o normal é ${value}`,
  skipped: counted("regra ficou sem dados", "regras ficaram sem dados"),
  needs: {
    roles: "funções",
    players: "jogadores",
    positions: "posições",
    full_side: "um time completo",
  },

  pitch: "Campo",
  pitchHint: "Arraste para mover ou trocar. No teclado: Espaço pega, setas movem, Espaço solta.",
  vacant: "Vaga",
  carrying: (name, cell) => `Movendo ${name} para ${cell}`,

  role: "Função",
  position: "Posição",
  noRole: "Nenhuma",
  customRole: "Personalizada",
  byDefault: "Padrão",
  rolesStay: "A função pertence à posição e fica nela quando dois jogadores trocam.",
  addPosition: "Nova posição",
  removePosition: "Remover",

  preset: "Modelo pronto",
  formation: "Formação",
  strategy: "Estratégia",
  phase: "Fase do jogo",
  phases: {
    withBall: "Com bola",
    withoutBall: "Sem bola",
    transitions: "Transições",
    chances: "Criação",
    own: "Próprios",
  },

  squad: "Elenco",
  pickFor: (cell) => `Escolha quem joga em ${cell}.`,
  fillByPosition: "Escalar por posição",
  importSquad: "Importar elenco",
  scale: "Escala das notas",
  scaleFromFile: "Escala do arquivo",
  outOf: (top) => `Até ${top}`,
  chooseTeam: "Escolha um time",
  searchTeams: (count) => `Busque entre os ${count} times do arquivo`,
  nation: (name) => `${name} (seleção)`,
  squadTooLarge: (limit) => `Esta página aceita um time de até ${limit} jogadores.`,
  imported: (players) => `${players} jogadores lidos.`,
  lineUpFromFile: "A escalação é a do arquivo.",
  lineUpFilled: "O arquivo não traz escalação, então o time foi montado pelas posições.",
  columnsRead: (scale) => `Colunas lidas, na escala de ${scale}`,
  columnsUnused: "Sem uso:",

  nextMatch: "A próxima partida",
  ourStrength: "Nossa força",
  theirStrength: "Força deles",
  theirFamiliarity: "Familiaridade deles",
  outcomes: { win: "Vitória", draw: "Empate", loss: "Derrota" },
  modifiers: { execution: "Execução", passing: "Passes", dangerousTurnovers: "Perdas perigosas" },
  winRange: (least, most) =>
    `A chance de vitória vai de ${least}, com uma tática desconhecida, a ${most}, com uma dominada.`,
  kickOff: "Bola rolando",
  playMatch: "Jogar a partida",
  playsDraft: "O time joga a tática que está no campo, salva ou não, e a pratica por 90 minutos.",
  opponent: "Visitantes",
  fromTurnover: "em bola roubada",
  grew: (from, to) => `A familiaridade foi de ${from} para ${to}.`,

  trainingGround: "Centro de treinamento",
  trainingIs:
    "O dia é dividido entre os slots salvos. O que eles têm em comum recebe o dia inteiro.",
  facility: "Multiplicador da estrutura",
  nothingToTrain: "Salve uma tática em um slot para treiná-la.",
  trainDay: "Treinar um dia",
  trainWeek: "Treinar uma semana",

  curve: "A curva de aprendizado",
  curveBy: "Aprender por",
  ways: { matches: "Partidas", trainingDays: "Dias de treino" },
  steps: { matches: counted("partida", "partidas"), trainingDays: counted("dia", "dias") },
  reachedBy: {
    matches: (level) => `Até ${level} jogando`,
    trainingDays: (level) => `Até ${level} treinando`,
  },
  outOfReach: "Fora de alcance",
  curveLabel: (from, to) => `A familiaridade iria de ${from} para ${to}.`,
};

export const messages: Translated<typeof en> = { en, "pt-BR": ptBR };
