// Actors and enemies, as the engine sets them up for a battle.
import {
  type EnemyAction,
  type Entries,
  type Equipment,
  idsOf,
  type Skill,
  TRAIT,
  type Trait,
  type Troop,
} from "./entries.js";
import { type Database, entryOf, type Holder, refuse } from "./project.js";

export interface Battler {
  readonly source: Holder;
  readonly isActor: boolean;
  /** Its own, and those of its class and equipment. */
  readonly traits: readonly Trait[];
  /** With its equipment, and before any trait. */
  readonly params: readonly number[];
  /** Only an actor has one. */
  readonly level: number | undefined;
  readonly attack: Skill;
  /** What an actor can choose besides the attack, or what an enemy's actions use. */
  readonly skills: readonly Skill[];
  readonly actions: readonly EnemyAction[];
  readonly rewards: Readonly<Record<string, number>> | undefined;
}

const ATTACK = 1;
const GUARD = 2;
const WEAPON_SLOT = 1;
const BARE_HANDS: Trait = { code: TRAIT.attackElement, dataId: 1, value: 0 };

/** An `occasion` of 0 is "always", and 1 is "in battle". */
export function isForBattle({ occasion }: Pick<Skill, "occasion">): boolean {
  return occasion <= 1;
}

export function isSealed(skill: Skill, traits: readonly Trait[]): boolean {
  return (
    idsOf(traits, TRAIT.sealSkill).includes(skill.id) ||
    idsOf(traits, TRAIT.sealSkillType).includes(skill.stypeId)
  );
}

function attackOf(database: Database, traits: readonly Trait[], holder: Holder): Skill {
  return entryOf(database, "Skills", Math.max(ATTACK, ...idsOf(traits, TRAIT.attackSkill)), holder);
}

/** An actor with its initial equipment, at a level or else at its initial one. */
export function actorOf(database: Database, id: number, wantedLevel: number | undefined): Battler {
  const actor = entryOf(database, "Actors", id);
  const source: Holder = ["Actors", actor];
  const actorClass = entryOf(database, "Classes", actor.classId, source);
  const classSource: Holder = ["Classes", actorClass];
  const level = Math.min(wantedLevel ?? actor.initialLevel, actor.maxLevel);
  const innate = [...actor.traits, ...actorClass.traits];
  const equipment = equipmentOf(database, actor, innate);
  const weaponTypes = equipment.flatMap(({ wtypeId }) => wtypeId ?? []);
  const traits = [...innate, ...equipment.flatMap((each) => each.traits)];

  const learned = actorClass.learnings
    .filter((each) => each.level <= level)
    .map(({ skillId }) => skillId);
  const hasWeaponFor = ({ requiredWtypeId1: one, requiredWtypeId2: other }: Skill): boolean =>
    one + other === 0 || weaponTypes.some((type) => type > 0 && (type === one || type === other));
  const inMenu = [
    ...learned
      .sort((a, b) => a - b)
      .map((skill) => entryOf(database, "Skills", skill, classSource)),
    ...idsOf(traits, TRAIT.addSkill).map((skill) => entryOf(database, "Skills", skill, source)),
  ].filter(({ stypeId }) => idsOf(traits, TRAIT.addSkillType).includes(stypeId));
  return {
    source,
    isActor: true,
    traits: weaponTypes.length > 0 ? traits : [...traits, BARE_HANDS],
    params: actorClass.params.map((curve, param) => {
      const base = curve[level] ?? refuse(classSource, `has no stats for level ${level}`);
      return equipment.reduce((total, { params }) => total + (params[param] ?? 0), base);
    }),
    level,
    attack: attackOf(database, traits, source),
    skills: [...inMenu, entryOf(database, "Skills", GUARD)].filter(
      (skill) => isForBattle(skill) && hasWeaponFor(skill) && !isSealed(skill, traits),
    ),
    actions: [],
    rewards: undefined,
  };
}

/** The engine takes off whatever an actor may not wear, and again if that changes what it may. */
function equipmentOf(
  database: Database,
  actor: Entries["Actors"],
  innate: readonly Trait[],
): Equipment[] {
  const isDualWielding = idsOf(innate, TRAIT.dualWield).includes(1);
  let worn = actor.equips.slice(0, database.System.equipTypes.length - 1).flatMap((id, place) => {
    if (!id) return [];
    const slot = isDualWielding && place === 1 ? WEAPON_SLOT : place + 1;
    const item = entryOf(database, slot === WEAPON_SLOT ? "Weapons" : "Armors", id, [
      "Actors",
      actor,
    ]);
    return item.etypeId === slot ? item : [];
  });
  for (;;) {
    const traits = [...innate, ...worn.flatMap((each) => each.traits)];
    const allowed = worn.filter(
      ({ etypeId, wtypeId, atypeId }) =>
        !idsOf(traits, TRAIT.sealSlot).includes(etypeId) &&
        idsOf(traits, wtypeId === undefined ? TRAIT.armorType : TRAIT.weaponType).includes(
          wtypeId ?? atypeId ?? 0,
        ),
    );
    if (allowed.length === worn.length) return worn;
    worn = allowed;
  }
}

/** The members of a troop that are there from the start. Only an event brings in the others. */
export function enemiesOf(database: Database, troop: Troop): Battler[] {
  return troop.members
    .filter(({ hidden }) => !hidden)
    .map(({ enemyId }) => {
      const enemy = entryOf(database, "Enemies", enemyId, ["Troops", troop]);
      const { traits, params, actions, exp, gold } = enemy;
      const source: Holder = ["Enemies", enemy];
      return {
        source,
        isActor: false,
        traits,
        params,
        level: undefined,
        attack: attackOf(database, traits, source),
        skills: actions
          .map(({ skillId }) => entryOf(database, "Skills", skillId, source))
          .filter((skill) => isForBattle(skill) && !isSealed(skill, traits)),
        actions,
        rewards: { exp, gold },
      };
    });
}
