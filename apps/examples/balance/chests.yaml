draw: { chest: 1 }
types:
  coins: {}
  crown: { runCap: 1 }
pools:
  chest:
    entries:
      - { spawn: { coins: 2d4 }, weight: 50 }
      - { spawn: crown, weight: 1 + since.crown }
