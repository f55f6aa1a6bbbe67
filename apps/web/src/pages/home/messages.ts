import type { Translated } from "../../state/language.js";

const en = {
  headline: {
    before: "Game mechanics you can ",
    run: "run",
    explain: "explain",
    and: " and ",
    predict: "predict",
  },
  lead: "Five small TypeScript packages. In each, one definition of the rules plays the game, says why it did what it did, and gives the exact odds. No more tuning by guesswork.",
  example: "An ogre ambushes three heroes. Whom does it hit?",
  heroes: { knight: "Knight", rogue: "Rogue", cleric: "Cleric" },
  armor: "Armor",
  life: "Life",
  runTitle: "Pure and seeded",
  runLead: "The same seed plays the same game, in a test, a replay or a bug report.",
  played: (count: string, seed: number) => `Ambushes from seed ${seed}: ${count}`,
  once: "One more",
  many: "A thousand more",
  reset: "Reset",
  explainTitle: "It says why",
  explainLead: "Every result comes with its reasons, as data that your game can show.",
  hero: "Hero",
  wounds: "Wounds",
  noise: "Luck",
  total: "Score",
  verdict: (name: string, rank: number, chance: string) =>
    `The last ambush fell on the ${name.toLowerCase()}, who ranked ${["first", "second", "third"][rank - 1]}. The ogre takes that rank ${chance} of the time.`,
  baseScore: (points: string) => `Each score includes ${points} points for position.`,
  predictTitle: "Exact odds",
  predictLead: "Worked out from the same rule, with no simulation. Move a slider and they follow.",
  gap: (points: string) =>
    `The played ambushes are off by up to ${points} points. Play more, and watch them close in.`,
  mechanics: "Install only the one that you need",
  cards: {
    combat: [
      "Enemy targeting",
      "Aggro on your own entities. Ask what defense gives the tank half of the attacks.",
    ],
    rooms: [
      "Spawn tables",
      "Caps that hold on entering, summoning and loading, and the odds of every room.",
    ],
    tactics: [
      "Football tactics",
      "How well a side knows its system, and whether that system makes sense.",
    ],
    book: [
      "Gamebooks",
      "Skill checks, a solver for the best possible play, and a model as the player.",
    ],
  },
};

const ptBR: typeof en = {
  headline: {
    before: "Mecânicas de jogo para ",
    run: "executar",
    explain: "explicar",
    and: " e ",
    predict: "prever",
  },
  lead: "Cinco pacotes pequenos em TypeScript. Em cada um, uma só definição das regras joga, diz por que fez o que fez e dá as chances exatas. Chega de balancear no chute.",
  example: "Um ogro embosca três heróis. Quem ele ataca?",
  heroes: { knight: "Cavaleiro", rogue: "Ladino", cleric: "Clérigo" },
  armor: "Defesa",
  life: "Vida",
  runTitle: "Puro, com semente",
  runLead: "A mesma semente joga o mesmo jogo, num teste, num replay ou num relato de bug.",
  played: (count, seed) => `Emboscadas com a semente ${seed}: ${count}`,
  once: "Mais uma",
  many: "Mais mil",
  reset: "Zerar",
  explainTitle: "Diz o porquê",
  explainLead: "Todo resultado vem com os seus motivos, em dados que o seu jogo pode mostrar.",
  hero: "Herói",
  wounds: "Dano",
  noise: "Sorte",
  total: "Total",
  verdict: (name, rank, chance) =>
    `A última emboscada caiu sobre o ${name.toLowerCase()}, que ficou em ${rank}º. O ogro escolhe essa posição em ${chance} das vezes.`,
  baseScore: (points) => `Cada total inclui ${points} pontos de posição.`,
  predictTitle: "Chances exatas",
  predictLead:
    "Calculadas a partir da mesma regra, sem simulação. Mova um controle e elas acompanham.",
  gap: (points) =>
    `As emboscadas jogadas erram por até ${points} pontos. Jogue mais e veja a diferença cair.`,
  mechanics: "Instale só o que você precisa",
  cards: {
    combat: [
      "Escolha de alvos",
      "Aggro nas suas próprias entidades. Pergunte qual defesa dá ao tanque metade dos ataques.",
    ],
    rooms: [
      "Tabelas de spawn",
      "Limites que valem ao entrar, invocar e carregar, e as chances de cada sala.",
    ],
    tactics: [
      "Táticas de futebol",
      "O quanto um time conhece o seu sistema, e se esse sistema faz sentido.",
    ],
    book: [
      "Livros-jogo",
      "Testes de perícia, um solucionador para a melhor jogada e um modelo como jogador.",
    ],
  },
};

export const homeMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
