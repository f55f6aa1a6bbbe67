export const CELLAR = `title: The Cellar
start: stairs
skills: { Stealth: 60 }
pages:
  stairs:
    text: Something is knocking.
    choices:
      - { text: Go down, goto: cellar }
      - { text: Go to bed, goto: bed }
      - { text: Pay it to leave, effects: [{ action: spend_luck, amount: 99 }], goto: bed }
  cellar:
    text: It is a goose.
    choices:
      - { text: Creep past, roll: Stealth, results: { 3: peace, 2: bed } }
  peace: { text: All is quiet., win: true }
  bed: { text: You lie awake. }
`;
