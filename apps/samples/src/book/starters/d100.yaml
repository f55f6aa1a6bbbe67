# Play it with `oddsmith book play FILE`, and test it with `oddsmith book check FILE`.
# Every key is explained in docs/writing.md of the package @oddsmith/gamebook-agent.
title: The Cellar Door
start: kitchen

# A roll succeeds when a d100 comes up at or under the value.
skills: { Observation: 60, Fighting: 50 }

counters:
  matches: { start: 3, min: 0, max: 3 }

pages:
  kitchen:
    text:
      - Something is knocking in the cellar, and your matchbox is down to {matches}.
      - text: The key is cold in your hand.
        show_if: { item: key }
    choices:
      - text: Unlock the cellar door
        requires: { item: key }
        refusal_text: It is locked.
        goto: cellar
      - text: Strike a match and look for the key
        show_if: { all: [{ counter: matches, at_least: 1 }, { not: { item: key } }] }
        effects: [{ action: add_counter, counter: matches, amount: -1 }]
        roll: Observation
        results:
          3: # 3 to 5 succeed
            text: It was in the sugar bowl.
            effects: [{ action: add_inventory, item: key }]
          2: # 1 and 2 fail; with no goto, you stay on the page
            text: The match burns down to your fingers.
      - text: Go back to bed
        goto: bed

  cellar:
    text: A goose has got in through the coal chute, and it blames you.
    choices:
      - text: Wrestle it outside
        opposed_roll: Fighting
        opponent_skill: 40
        outcomes:
          win: peace
          draw: { text: You circle each other. }
          lose:
            text: It has a wing like a cricket bat.
            effects: [{ action: take_damage, amount: 1 }] # 4 damage is defeat
      - text: Shut the door and go back to bed
        goto: bed

  # A page with no choices is an ending.
  peace:
    win: true
    text: The goose departs, saying things. You sleep until noon.

  bed:
    text: You put a pillow over your head. The knocking goes on until dawn.
