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
  lead: "A side can know a bad tactic by heart, and be lost in a brilliant one.",
  openClub: "Open club",
  export: "Export",
  files: {
    club: "The saved slots, and all that the side has practiced.",
    tactic: "The tactic on the pitch, saved or not.",
    squad: "Every player, with his ratings.",
  },
  cliReads: "The command line reads all three:",
  startOver: "Start over",
  startOverIs:
    "The example takes the place of your club, its tactics and its squad. To keep them, export them first.",
  replaceClub: "Replace my club",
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
  points: (signed: string) => `${signed} pts`,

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
  pitchHint: "Drag to move or swap, or use Space and the arrow keys.",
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
    withoutBall: "Without ball",
    transitions: "Transitions",
    chances: "Chances",
    own: "Own",
  },

  squad: "Squad",
  pickFor: (cell: string) => `Choose who plays at ${cell}, or another position on the pitch.`,
  squadList: "Players",
  searchPlayers: (count: number) => `Search the ${count} players`,
  andMore: (count: number) => `And ${count} more. Type a name to find them.`,
  fillByPosition: "Fill by position",
  importSquad: "Import squad",
  importIs:
    "A spreadsheet saved as CSV, a FIFA or EA FC table, or squad JSON. A sheet needs one player a row, under headers such as Name, Position, Pace and Passing.",
  chooseFile: "Choose a file",
  scale: "Rating scale",
  scaleFromFile: "Scale from the file",
  outOf: (top: number) => `Out of ${top}`,
  team: "Team",
  searchTeams: (count: number) => `Search the ${count} teams in this file`,
  nation: (name: string) => `${name} (nation)`,
  squadTooLarge: (limit: number) => `This page takes a team of up to ${limit} players.`,
  players: counted("player", "players"),
  tableNotes: counted("note on this table", "notes on this table"),
  importReplaces: "They replace the players in every slot. Roles and familiarity stay.",
  useSquad: "Use this squad",
  lineUpFromFile: "The file’s own line-up will go on the pitch, for you to save or discard.",
  lineUpFilled: "The file names no line-up, so it will be filled by listed position.",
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
    `The chance of a win runs from ${least} with an unknown tactic to ${most} with a mastered one. This small match engine reads strength and familiarity, and not the diagnosis.`,
  kickOff: "Kick-off",
  playMatch: "Play the match",
  playsDraft: "The side plays the tactic on the pitch, saved or not, and learns it for 90 minutes.",
  opponent: "Visitors",
  fromTurnover: "from a turnover",
  grew: (from: string, to: string) => `Familiarity went from ${from} to ${to}.`,

  trainingGround: "Training ground",
  trainingIs:
    "Only saved tactics are trained. They split each day, and what they share gets all of it.",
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
  noCurve: "The curve could not be worked out.",
  outOfReach: "Out of reach",
  curveLabel: (from: string, to: string) => `Familiarity would go from ${from} to ${to}.`,
};

const ptBR: typeof en = {
  title: "Táticas",
  lead: "Um time pode saber de cor uma tática ruim e se perder em uma brilhante.",
  openClub: "Abrir clube",
  export: "Exportar",
  files: {
    club: "Os slots salvos e tudo o que o time já praticou.",
    tactic: "A tática que está no campo, salva ou não.",
    squad: "Todos os jogadores, com as suas notas.",
  },
  cliReads: "A linha de comando lê os três:",
  startOver: "Recomeçar",
  startOverIs:
    "O exemplo entra no lugar do seu clube, das táticas e do elenco. Para guardá-los, exporte-os antes.",
  replaceClub: "Substituir meu clube",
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
  points: (signed) => `${signed} pts`,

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
  pitchHint: "Arraste para mover ou trocar, ou use Espaço e as setas.",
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
  pickFor: (cell) => `Escolha quem joga em ${cell}, ou outra posição no campo.`,
  squadList: "Jogadores",
  searchPlayers: (count) => `Busque entre os ${count} jogadores`,
  andMore: (count) => `E mais ${count}. Digite um nome para buscar.`,
  fillByPosition: "Escalar por posição",
  importSquad: "Importar elenco",
  importIs:
    "Uma planilha salva em CSV, uma tabela do FIFA ou do EA FC, ou um elenco em JSON. A planilha precisa de um jogador por linha, com colunas como Nome, Posição, Velocidade e Passe.",
  chooseFile: "Escolher arquivo",
  scale: "Escala das notas",
  scaleFromFile: "Escala do arquivo",
  outOf: (top) => `Até ${top}`,
  team: "Time",
  searchTeams: (count) => `Busque entre os ${count} times do arquivo`,
  nation: (name) => `${name} (seleção)`,
  squadTooLarge: (limit) => `Esta página aceita um time de até ${limit} jogadores.`,
  players: counted("jogador", "jogadores"),
  tableNotes: counted("observação sobre a tabela", "observações sobre a tabela"),
  importReplaces: "Eles substituem os jogadores de todos os slots. Funções e familiaridade ficam.",
  useSquad: "Usar este elenco",
  lineUpFromFile: "A escalação do arquivo vai para o campo, e você decide se salva ou descarta.",
  lineUpFilled: "O arquivo não traz escalação, então o time será montado pelas posições.",
  columnsRead: (scale) => `Colunas lidas, na escala de ${scale}`,
  columnsUnused: "Sem uso:",

  nextMatch: "A próxima partida",
  ourStrength: "Nossa força",
  theirStrength: "Força deles",
  theirFamiliarity: "Familiaridade deles",
  outcomes: { win: "Vitória", draw: "Empate", loss: "Derrota" },
  modifiers: { execution: "Execução", passing: "Passes", dangerousTurnovers: "Perdas perigosas" },
  winRange: (least, most) =>
    `A chance de vitória vai de ${least}, com uma tática desconhecida, a ${most}, com uma dominada. Este pequeno motor de partida lê a força e a familiaridade, e não o diagnóstico.`,
  kickOff: "Bola rolando",
  playMatch: "Jogar a partida",
  playsDraft: "O time joga a tática que está no campo, salva ou não, e a pratica por 90 minutos.",
  opponent: "Visitantes",
  fromTurnover: "em bola roubada",
  grew: (from, to) => `A familiaridade foi de ${from} para ${to}.`,

  trainingGround: "Centro de treinamento",
  trainingIs:
    "Só as táticas salvas são treinadas. Elas dividem o dia, e o que têm em comum recebe o dia inteiro.",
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
  noCurve: "Não foi possível calcular a curva.",
  outOfReach: "Fora de alcance",
  curveLabel: (from, to) => `A familiaridade iria de ${from} para ${to}.`,
};

export const messages: Translated<typeof en> = { en, "pt-BR": ptBR };
