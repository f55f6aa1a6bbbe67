import type { Role, RoleName, Strategy } from "@oddsmith/tactics-diagnosis";
import { own } from "@oddsmith/validation";
import type { Translated } from "../../state/language.js";

/** The names of strategy fields, role axes and their values. A team's own keep their ids. */
export interface Vocabulary {
  name(field: string): string;
  value(field: string, value: string): string;
  role(role: RoleName): string;
}

/** A field's name, and then its values' names. A slider's values are its bands. */
type Entries<Fields> = {
  readonly [Name in keyof Fields]: readonly [
    string,
    Readonly<Record<Fields[Name] extends string ? Fields[Name] : "low" | "mid" | "high", string>>,
  ];
};

function fromId(id: string): string {
  const words = id.replaceAll("_", " ").replace(/\bcb\b/, "CB");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const ENGLISH_NAMES: Readonly<Record<string, string>> = {
  build_up: "Build-up",
  line: "Back line",
  on_win: "On winning it",
  on_loss: "On losing it",
  lateral: "Width",
  on_ball: "On the ball",
  engage: "Engagement",
};

const BANDS = { low: "Pouco", mid: "Médio", high: "Muito" };

// biome-ignore format: one field a line
const PORTUGUESE: Entries<Strategy & Role> = {
  mentality: ["Mentalidade", { defensive: "Defensiva", cautious: "Cautelosa", balanced: "Neutra", positive: "Propositiva", attacking: "Ofensiva" }],
  build_up: ["Saída de bola", { short: "Curta", mixed: "Mista", direct: "Direta" }],
  circulation: ["Circulação", { patient: "Paciente", balanced: "Equilibrada", vertical: "Vertical" }],
  tempo: ["Ritmo", { slow: "Lento", normal: "Normal", fast: "Rápido" }],
  width: ["Amplitude", { narrow: "Estreita", balanced: "Equilibrada", wide: "Larga" }],
  focus: ["Foco", { mixed: "Misto", center: "Centro", flanks: "Lados", left: "Esquerda", right: "Direita" }],
  freedom: ["Liberdade", { structured: "Posicional", balanced: "Equilibrada", fluid: "Fluida" }],
  block_height: ["Bloco", { low: "Baixo", mid: "Médio", high: "Alto" }],
  line: ["Linha defensiva", { low: "Baixa", mid: "Média", high: "Alta" }],
  pressing: ["Pressão", { passive: "Passiva", moderate: "Moderada", intense: "Intensa" }],
  marking: ["Marcação", { zonal: "Por zona", mixed: "Mista", man: "Individual" }],
  compactness: ["Compactação", { compact: "Compacta", balanced: "Equilibrada", open: "Aberta" }],
  press_trap: ["Armadilha", { none: "Nenhuma", inside: "Por dentro", outside: "Por fora" }],
  offside_trap: ["Linha de impedimento", { off: "Não", on: "Sim" }],
  tackling: ["Desarme", { cautious: "Cauteloso", normal: "Normal", aggressive: "Agressivo" }],
  on_win: ["Ao recuperar", { hold: "Manter a posse", balanced: "Equilibrado", counter: "Contra-atacar" }],
  outlet: ["Primeiro passe", { mixed: "Misto", short: "Curto", channels: "No espaço", target: "No pivô" }],
  on_loss: ["Ao perder", { regroup: "Recompor", balanced: "Equilibrado", counterpress: "Pressionar" }],
  rest_defense: ["Retaguarda", { light: "Leve", standard: "Padrão", heavy: "Reforçada" }],
  crosses: ["Cruzamentos", BANDS],
  through_balls: ["Bolas enfiadas", BANDS],
  long_shots: ["Chutes de longe", BANDS],
  dribbles: ["Dribles", BANDS],
  combinations: ["Tabelas", BANDS],
  duty: ["Tarefa", { hold: "Guardar posição", support: "Apoiar", attack: "Atacar" }],
  lateral: ["Corredor", { hold_width: "Ficar aberto", natural: "Natural", invert: "Vir por dentro", roam: "Flutuar" }],
  depth: ["Profundidade", { drop: "Recuar", natural: "Natural", run_behind: "Atacar o espaço", arrive_box: "Pisar na área" }],
  on_ball: ["Com a bola", { simple: "Jogar simples", link: "Conectar", create: "Criar", carry: "Conduzir", cross: "Cruzar", shoot: "Finalizar", hold_up: "Fazer o pivô" }],
  engage: ["Combate", { hold: "Esperar", balanced: "Equilibrado", press: "Pressionar" }],
  cover: ["Cobertura", { none: "Nenhuma", screen: "Proteger a zaga", sweep: "Ficar na sobra", step_out: "Dar o bote" }],
  recovery: ["Recomposição", { track_back: "Voltar", balanced: "Equilibrada", stay_high: "Ficar à frente" }],
  distribution: ["Reposição", { short: "Curta", mixed: "Mista", long: "Longa", quick: "Rápida" }],
  sweeping: ["Saída do gol", { line: "Na linha", balanced: "Equilibrada", sweeper: "Líbero" }],
  claiming: ["Bola aérea", { stay: "Ficar no gol", balanced: "Equilibrada", claim: "Sair na bola" }],
};

const PORTUGUESE_ROLES: Readonly<Record<RoleName, string>> = {
  goalkeeper: "Goleiro",
  sweeper_keeper: "Goleiro-líbero",
  long_keeper: "Goleiro de chutão",
  center_back: "Zagueiro",
  ball_playing_cb: "Zagueiro construtor",
  stopper: "Zagueiro de combate",
  cover_cb: "Zagueiro de sobra",
  full_back: "Lateral",
  overlapping_back: "Lateral ofensivo",
  inverted_back: "Lateral por dentro",
  anchor: "Primeiro volante",
  regista: "Volante armador",
  ball_winner: "Marcador",
  box_to_box: "Área a área",
  mezzala: "Meia infiltrador",
  playmaker: "Armador",
  roamer: "Meia livre",
  wide_midfielder: "Meia aberto",
  winger: "Ponta",
  wide_carrier: "Ponta condutor",
  inside_forward: "Ponta invertido",
  target: "Pivô",
  poacher: "Finalizador",
  false_nine: "Falso nove",
  pressing_forward: "Atacante de pressão",
};

type Entry = readonly [string, Readonly<Record<string, string>>];

export const vocabularies: Translated<Vocabulary> = {
  en: {
    name: (field) => own(ENGLISH_NAMES, field) ?? fromId(field),
    value: (_field, value) => fromId(value),
    role: fromId,
  },
  "pt-BR": {
    name: (field) => own<Entry>(PORTUGUESE, field)?.[0] ?? fromId(field),
    value: (field, value) => own(own<Entry>(PORTUGUESE, field)?.[1] ?? {}, value) ?? fromId(value),
    role: (role) => PORTUGUESE_ROLES[role],
  },
};
