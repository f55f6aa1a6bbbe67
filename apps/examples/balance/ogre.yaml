kind: group
players:
  - playerId: ana
    monster: { atk: 9, def: 5, hp: 45, hpMax: 45 }
    moves:
      club: { hit: 0.8, damage: 2d6 + actor.atk - target.def }
enemies:
  - id: ogre
    monster: { atk: 8, def: 6, hp: 40, hpMax: 40 }
    moves:
      slam: { weight: 3, hit: 0.8, damage: 2d6 + actor.atk - target.def }
      frenzy: { when: actor.hp < actor.hpMax / 2, damage: 3d6 }
