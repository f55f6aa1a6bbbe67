import type { OccupationDefinition } from "../book/definition.js";
import { rollD10, sumOdds } from "./dice.js";
import { joined } from "./sheet.js";
import type { Turn } from "./turn.js";

/** Lays an occupation over the sheet. A character who has one keeps it. */
export function setOccupation(turn: Turn, occupation: string): void {
  const { sheet } = turn;
  const gifts = turn.book.rules.occupations.get(occupation);
  if (!gifts || sheet.occupation !== null) return;
  const luckDice: number[] = [];
  const luck = luckOf(turn, gifts, luckDice);
  turn.sheet = {
    ...sheet,
    occupation,
    characteristics: { ...sheet.characteristics, ...gifts.characteristics },
    skills: { ...sheet.skills, ...gifts.skills },
    spells: joined(sheet.spells, gifts.spells),
    luck: luck ?? sheet.luck,
    startingLuck: luck ?? sheet.startingLuck,
    magicPoints: gifts.magic_points ?? sheet.magicPoints,
    startingMagicPoints: gifts.magic_points ?? sheet.startingMagicPoints,
    equipment: joined(sheet.equipment, gifts.equipment),
    weapons: joined(sheet.weapons, gifts.weapons),
  };
  turn.events?.push({ kind: "occupation_set", occupation, luck: turn.sheet.luck, luckDice });
}

function luckOf(turn: Turn, { luck }: OccupationDefinition, faces: number[]): number | undefined {
  if (typeof luck !== "object") return luck;
  if (!turn.events) return luck.base + turn.chance.pick(sumOdds(luck.d10));
  while (faces.length < luck.d10) faces.push(rollD10(turn.chance));
  return faces.reduce((sum, face) => sum + face, luck.base);
}
