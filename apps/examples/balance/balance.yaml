- name: The ogre is beatable, but not a gift
  run: combat fight ogre.yaml
  expect:
    outcomes.won: { min: 0.6, max: 0.8 }
    rounds.mean: { max: 6 }

- name: Nearly everyone finds the crown in twenty chests
  run: rooms odds chests.yaml --rooms 20
  expect:
    types.crown.atLeastOne: { min: 0.95 }
    types.crown.wait.p50: { min: 5, max: 12 }
