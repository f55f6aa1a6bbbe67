# Play it with `oddsmith book play FILE`, and test it with `oddsmith book check FILE`.
# Every key is explained in docs/writing.md of the package @oddsmith/gamebook-agent.
title: The Toll Road
start: gate

# This book has rules of its own, made of counters and dice.
sheet: false

counters:
  skill: { start: 1d6 + 6 }
  stamina: { start: 2d6 + 12, min: 0 }
  coins: { start: 1d6, min: 0 }
  foe_stamina: { start: 0, min: 0, hidden: true }

# A scene is written once. Each page that uses it fills in the names under `with`.
scenes:
  fight:
    with: { foe: null, foe_skill: 7, toughness: 6, won: null } # null has no default
    pages:
      begin:
        effects: [{ action: set_counter, counter: foe_stamina, value: toughness }]
        redirect: [{ goto: round }]
      round:
        text: The {foe} has {foe_stamina} stamina left.
        redirect:
          - { when: stamina <= 0, goto: ditch }
          - { when: foe_stamina <= 0, goto: won }
        choices:
          - text: Strike
            dice: 2d6 + skill - (2d6 + foe_skill)
            table: # the first row that holds is taken
              - when: roll > 0
                text: You wound the {foe}.
                effects: [{ action: add_counter, counter: foe_stamina, amount: -2 }]
                goto: round
              - when: roll < 0
                text: The {foe} wounds you.
                effects: [{ action: add_counter, counter: stamina, amount: -2 }]
                goto: round
              - text: You both miss.

pages:
  gate:
    text: A toll-keeper wants four coins. His dog wants your ankles.
    choices:
      - text: Pay him
        effects: [{ action: spend_counter, counter: coins, amount: 4 }] # refused with fewer
        goto: ford
      - text: Climb the gate
        goto: dog

  dog:
    scene: fight
    with: { foe: dog, toughness: 4, won: ford }

  ford:
    text: The river is high, and an ogre has the only boat.
    choices:
      - text: Swim
        dice: 2d6
        table:
          - { when: roll < skill, goto: town }
          - text: The current throws you back on the rocks.
            effects: [{ action: add_counter, counter: stamina, amount: -2d6 }]
            goto: bank
      - text: Take the boat
        goto: ogre

  bank:
    redirect:
      - { when: stamina <= 0, goto: ditch }
      - { goto: ford }

  ogre:
    scene: fight
    with: { foe: ogre, foe_skill: 9, toughness: 8, won: town }

  # A page with no choices is an ending.
  town:
    win: true
    text: You reach town with {coins} in your purse, and the inn is still serving.

  ditch:
    text: You come to in a ditch, without your boots.
