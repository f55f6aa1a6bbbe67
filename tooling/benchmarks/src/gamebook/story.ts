import type { BookDefinition } from "@oddsmith/gamebook-agent";

// One story, written once for each engine: an occupation, a key, a counter, three kinds of roll and
// a fight. A game lasts about 30 turns, so that starting it is a small part of the work.

export const keepBook: BookDefinition = {
  start: "gate",
  defeat: "fallen",
  skills: { Search: 40, Fighting: 40, Stealth: 30 },
  counters: { torches: { start: 4, min: 0, max: 4 } },
  occupations: {
    Guard: { skills: { Fighting: 60 } },
    Thief: { skills: { Search: 60, Stealth: 60 } },
  },
  pages: {
    gate: {
      text: "The keep is dark.",
      choices: [
        { text: "Be a guard", "set-occupation": "Guard", goto: "yard" },
        { text: "Be a thief", "set-occupation": "Thief", goto: "yard" },
      ],
    },
    yard: {
      text: "A yard.",
      choices: [
        { text: "Try the door", goto: "door" },
        { text: "Enter the shed", show_if: { not: { item: "key" } }, goto: "shed" },
        { text: "Visit the well", goto: "well" },
        { text: "Go home", show_if: { counter: "torches", equals: 0 }, goto: "home" },
      ],
    },
    shed: {
      text: "Torches left: {torches}.",
      choices: [
        {
          text: "Search",
          requires: { counter: "torches", at_least: 1 },
          effects: [{ action: "add_counter", counter: "torches", amount: -1 }],
          roll: "Search",
          results: { 3: "found", 2: { text: "Nothing." } },
        },
        { text: "Go back", goto: "yard" },
      ],
    },
    found: {
      text: "A key.",
      effects: [{ action: "add_inventory", item: "key" }],
      choices: [{ text: "Take it", goto: "yard" }],
    },
    well: {
      text: "A well.",
      choices: [
        {
          text: "Drink",
          id: "drink",
          once: true,
          luck_roll: true,
          results: {
            3: { effects: [{ action: "set_flag", flag: "blessed" }] },
            2: { effects: [{ action: "take_damage", amount: 1 }] },
          },
        },
        { text: "Go back", goto: "yard" },
      ],
    },
    door: {
      text: "A locked door.",
      choices: [
        { text: "Unlock it", requires: { item: "key" }, goto: "stairs" },
        { text: "Go back", goto: "yard" },
      ],
    },
    stairs: {
      text: "Something snores.",
      choices: [
        { text: "Creep up", roll: "Stealth", results: { 3: "treasure", 2: "fight" } },
        { text: "Pray", requires: "blessed", goto: "treasure" },
        { text: "Charge", goto: "fight" },
      ],
    },
    fight: {
      text: "An ogre.",
      choices: [
        {
          text: "Fight",
          opposed_roll: "Fighting",
          opponent_skill: 60,
          outcomes: {
            win: "treasure",
            draw: { text: "You circle." },
            lose: { effects: [{ action: "take_damage", amount: 2 }] },
          },
        },
      ],
    },
    treasure: { text: "Gold.", win: true },
    home: { text: "Supper." },
    fallen: { text: "Darkness." },
  },
};

export const keepInk: string = `
VAR search = 40
VAR fighting = 40
VAR stealth = 30
VAR luck = 50
VAR damage = 0
VAR torches = 4
VAR key = false
VAR blessed = false
VAR ending = ""
-> gate

== function roll(value)
~ temp total = RANDOM(1, 100)
{
- total == 1: ~ return 5
- total == 100: ~ return 1
- total <= value / 2: ~ return 4
- total <= value: ~ return 3
}
~ return 2

== gate
The keep is dark.
+ [Be a guard]
  ~ fighting = 60
+ [Be a thief]
  ~ search = 60
  ~ stealth = 60
- -> yard

== yard
A yard.
+ [Try the door] -> door
+ {not key} [Enter the shed] -> shed
+ [Visit the well] -> well
+ {torches == 0} [Go home] -> home

== shed
Torches left: {torches}.
+ {torches >= 1} [Search]
  ~ torches--
  {roll(search) >= 3: -> found}
  Nothing.
  -> shed
+ [Go back] -> yard

== found
A key.
~ key = true
+ [Take it] -> yard

== well
A well.
* [Drink]
  {roll(luck) >= 3:
    ~ blessed = true
  - else:
    ~ damage++
  }
  -> well
+ [Go back] -> yard

== door
A locked door.
+ {key} [Unlock it] -> stairs
+ [Go back] -> yard

== stairs
Something snores.
+ [Creep up]
  {roll(stealth) >= 3: -> treasure}
  -> fight
+ {blessed} [Pray] -> treasure
+ [Charge] -> fight

== fight
An ogre.
+ [Fight]
  ~ temp lead = roll(fighting) - roll(60)
  {lead > 0: -> treasure}
  {lead == 0:
    You circle.
    -> fight
  }
  ~ damage += 2
  {damage >= 4: -> fallen}
  -> fight

== treasure
Gold.
~ ending = "treasure"
-> END

== home
Supper.
~ ending = "home"
-> END

== fallen
Darkness.
~ ending = "fallen"
-> END
`;
