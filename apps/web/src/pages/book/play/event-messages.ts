import type { Translated } from "../../../state/language.js";

const en = {
  levels: { 1: "fumble", 2: "failure", 3: "success", 4: "hard success", 5: "critical success" },
  outcomes: {
    success: "Success",
    failure: "Failure",
    win: "You win",
    draw: "A draw",
    lose: "You lose",
  },
  resources: { luck: "Luck", magic_points: "Magic points", damage: "Damage" },
  extraDice: { bonus: "Bonus die", penalty: "Penalty die" },
  refusals: {
    no_such_choice: "There is no such choice.",
    no_path: "It is for another occupation.",
    occupation_already_set: "You already have an occupation.",
    not_enough_luck: "It costs more Luck than you have.",
    not_enough_magic: "It costs more magic points than you have.",
    not_enough_counter: "It costs more than you have.",
  },
  opponent: "Opponent",
  otherwise: "otherwise",
  hard: (skill: string) => `${skill} (hard)`,
  against: (test: string, opponent: number) => `${test} against ${opponent}`,
  rolled: (total: number, value: number, level: string) =>
    `rolled ${total}, needing ${value}, a ${level}`,
  modifier: (die: string, skill: string, rolls: number) =>
    `${die} on ${skill} for ${rolls} ${rolls === 1 ? "roll" : "rolls"}`,
  refused: (choice: number) => `Choice ${choice} was refused.`,
  entered: (page: string) => `Turned to page ${page}.`,
  occupation: (name: string, luck: number) => `Occupation: ${name}, with Luck ${luck}.`,
  changed: (name: string, change: string, value: number) => `${name} ${change}, now ${value}.`,
  set: (name: string, value: number) => `${name} is now ${value}.`,
  learned: (spell: string) => `Learned the spell ${spell}.`,
  flag_set: (flag: string) => `Noted: ${flag}.`,
  flag_cleared: (flag: string) => `No longer so: ${flag}.`,
  item_added: (item: string) => `Gained: ${item}.`,
  item_removed: (item: string) => `Parted with: ${item}.`,
};

const ptBR: typeof en = {
  levels: { 1: "desastre", 2: "falha", 3: "sucesso", 4: "sucesso difícil", 5: "sucesso crítico" },
  outcomes: {
    success: "Sucesso",
    failure: "Falha",
    win: "Você vence",
    draw: "Empate",
    lose: "Você perde",
  },
  resources: { luck: "Sorte", magic_points: "Pontos de magia", damage: "Dano" },
  extraDice: { bonus: "Dado de bônus", penalty: "Dado de penalidade" },
  refusals: {
    no_such_choice: "Essa escolha não existe.",
    no_path: "É para outra ocupação.",
    occupation_already_set: "Você já tem uma ocupação.",
    not_enough_luck: "Custa mais Sorte do que você tem.",
    not_enough_magic: "Custa mais pontos de magia do que você tem.",
    not_enough_counter: "Custa mais do que você tem.",
  },
  opponent: "Oponente",
  otherwise: "senão",
  hard: (skill) => `${skill} (difícil)`,
  against: (test, opponent) => `${test} contra ${opponent}`,
  rolled: (total, value, level) => `tirou ${total}, precisando de ${value}: ${level}`,
  modifier: (die, skill, rolls) =>
    `${die} em ${skill} por ${rolls} ${rolls === 1 ? "rolagem" : "rolagens"}`,
  refused: (choice) => `A escolha ${choice} foi recusada.`,
  entered: (page) => `Foi para a página ${page}.`,
  occupation: (name, luck) => `Ocupação: ${name}, com Sorte ${luck}.`,
  changed: (name, change, value) => `${name} ${change}, agora ${value}.`,
  set: (name, value) => `${name} agora vale ${value}.`,
  learned: (spell) => `Aprendeu o feitiço ${spell}.`,
  flag_set: (flag) => `Anotado: ${flag}.`,
  flag_cleared: (flag) => `Não vale mais: ${flag}.`,
  item_added: (item) => `Ganhou: ${item}.`,
  item_removed: (item) => `Ficou sem: ${item}.`,
};

export const eventMessages: Translated<typeof en> = { en, "pt-BR": ptBR };
