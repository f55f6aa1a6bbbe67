// A small RPG Maker database, written for these tests.
export const trait = (code, dataId, value = 1) => ({ code, dataId, value });
export const effect = (code, dataId, value1, value2 = 0) => ({ code, dataId, value1, value2 });

export function action(
  skillId,
  rating = 5,
  [conditionType, conditionParam1, conditionParam2] = [0, 0, 0],
) {
  return { skillId, rating, conditionType, conditionParam1, conditionParam2 };
}

const damage = (type, formula, rest) => ({
  type,
  formula,
  elementId: 0,
  variance: 20,
  critical: false,
  ...rest,
});

function skill(name, rest) {
  const uses = {
    scope: 1,
    occasion: 1,
    speed: 0,
    successRate: 100,
    repeats: 1,
    tpGain: 0,
    hitType: 2,
  };
  const needs = { stypeId: 1, mpCost: 0, tpCost: 0, requiredWtypeId1: 0, requiredWtypeId2: 0 };
  return { name, ...uses, ...needs, damage: damage(0, "0"), effects: [], ...rest };
}

function state(name, rest) {
  const removal = { removeByDamage: false, chanceByDamage: 100, removeByRestriction: false };
  return {
    name,
    traits: [],
    restriction: 0,
    autoRemovalTiming: 2,
    minTurns: 1,
    maxTurns: 1,
    ...removal,
    ...rest,
  };
}

const BASICS = [trait(22, 0, 0.95), trait(22, 1, 0.05)];

function actorClass(name, first, skills) {
  return {
    name,
    expParams: [30, 20, 30, 30],
    params: first.map((value) =>
      Array.from({ length: 100 }, (_, level) => Math.round(value * (0.9 + level / 10))),
    ),
    learnings: skills.map(([level, skillId]) => ({ level, skillId })),
    traits: [...BASICS, trait(22, 2, 0.1), trait(41, 1), trait(51, 1), trait(52, 1)],
  };
}

const actor = (name, classId, equips) => ({
  name,
  classId,
  equips,
  traits: [],
  initialLevel: 1,
  maxLevel: 99,
});
const enemy = (name, params, actions, traits = []) => ({
  name,
  params,
  actions,
  traits: [...BASICS, ...traits],
  exp: 10,
  gold: 5,
});

function troop(name, enemies, commands = []) {
  const list = [...commands, 0].map((code) => ({ code }));
  return {
    name,
    members: enemies.map((enemyId) => ({ enemyId, hidden: false })),
    pages: [{ conditions: { turnValid: true }, list }],
  };
}

function tables() {
  return {
    Actors: [actor("Ines", 1, [1, 1]), actor("ミラ", 2, [0, 2])],
    Classes: [
      actorClass(
        "Knight",
        [300, 0, 14, 12, 8, 10, 14, 10],
        [
          [1, 3],
          [3, 4],
        ],
      ),
      actorClass(
        "Witch",
        [220, 60, 10, 9, 20, 16, 18, 10],
        [
          [1, 5],
          [1, 6],
          [2, 7],
          [2, 8],
        ],
      ),
    ],
    Weapons: [
      {
        name: "Fang",
        etypeId: 1,
        wtypeId: 1,
        params: [0, 0, 6, 0, 0, 0, 0, 0],
        traits: [trait(31, 2), trait(32, 3, 0.3)],
      },
    ],
    Armors: [1, 2].map((atypeId) => ({
      name: "Shield",
      etypeId: 2,
      atypeId,
      params: [0, 0, 0, 4, 0, 0, 0, 0],
      traits: [],
    })),
    Items: [
      {
        ...skill("Potion", { scope: 7, hitType: 0, effects: [effect(11, 0, 0.2, 50)] }),
        consumable: true,
      },
    ],
    Skills: [
      skill("Attack", {
        stypeId: 0,
        hitType: 1,
        tpGain: 10,
        effects: [effect(21, 0, 1)],
        damage: damage(1, "a.atk * 4 - b.def * 2", { elementId: -1, critical: true }),
      }),
      skill("Guard", {
        stypeId: 0,
        scope: 11,
        hitType: 0,
        speed: 2000,
        effects: [effect(21, 2, 1)],
      }),
      skill("Flurry", { scope: 4, hitType: 1, tpCost: 30, damage: damage(1, "a.atk * 5 - b.def") }),
      skill("War Cry", { scope: 8, hitType: 0, effects: [effect(31, 2, 3)] }),
      skill("Fire", {
        scope: 2,
        mpCost: 12,
        damage: damage(1, "if (b.isStateAffected(3)) { a.mat * 4 } else { a.mat ** 2 / 8 }", {
          elementId: 2,
        }),
      }),
      skill("Heal", {
        scope: 7,
        hitType: 0,
        mpCost: 10,
        damage: damage(3, "60 + a.mat"),
        effects: [effect(22, 3, 1)],
      }),
      skill("Lullaby", { mpCost: 8, effects: [effect(21, 4, 0.8)] }),
      skill("Raise", {
        scope: 9,
        hitType: 0,
        mpCost: 20,
        effects: [effect(22, 1, 1), effect(11, 0, 0.25)],
      }),
      skill("Leech", { repeats: 2, damage: damage(5, "20 + a.mat"), effects: [effect(32, 3, 2)] }),
      skill("Shriek", { scope: 2, mpCost: 15, effects: [effect(21, 5, 0.4), effect(21, 6, 0.5)] }),
    ],
    States: [
      state("Knockout", { restriction: 4, autoRemovalTiming: 0 }),
      state("Guard", { removeByRestriction: true, traits: [trait(62, 1, 0)] }),
      state("Poison", { minTurns: 2, maxTurns: 4, traits: [trait(22, 7, -0.1)] }),
      state("Deep Sleep", {
        restriction: 4,
        autoRemovalTiming: 1,
        maxTurns: 3,
        removeByDamage: true,
        traits: [trait(22, 1, -1)],
      }),
      state("Confusion", { restriction: 2, autoRemovalTiming: 1, maxTurns: 2 }),
      state("Silence", { minTurns: 2, maxTurns: 2, traits: [trait(42, 1)] }),
    ],
    Enemies: [
      enemy("Slime", [260, 0, 17, 10, 10, 10, 12, 10], [action(1)], [trait(11, 2, 1.5)]),
      enemy(
        "Banshee",
        [900, 45, 22, 14, 18, 14, 20, 30],
        [action(1), action(2, 2), action(9, 7, [2, 0, 0.5]), action(10, 9, [1, 1, 3])],
        [trait(13, 4, 0.5), trait(14, 3)],
      ),
    ],
    Troops: [troop("Slime*3", [1, 1, 1]), troop("", []), troop("Banshee", [2], [101])],
  };
}

/** The files of the project, after `change` has had its way with their parsed JSON. */
export function projectFiles(change = () => {}) {
  const numbered = Object.entries(tables()).map(([name, entries]) => [
    name,
    [null, ...entries.map((entry, at) => ({ id: at + 1, ...entry }))],
  ]);
  const System = {
    gameTitle: "Test",
    partyMembers: [1, 2],
    elements: ["", "Physical", "Fire"],
    equipTypes: ["", "Weapon", "Shield"],
  };
  const data = { ...Object.fromEntries(numbered), System };
  change(data);
  return Object.fromEntries(
    Object.entries(data).map(([name, json]) => [`data/${name}.json`, JSON.stringify(json)]),
  );
}
