// What a game does with each kind of save. Each fixture holds what its release gave for it.

function fightOn(
  { loadEncounter, waitingPlayers, performAction, executeEnemyTurnGroup },
  { save },
) {
  let battle = loadEncounter(save);
  const opened = battle;
  while (!battle.outcome) {
    const [player] = waitingPlayers(battle);
    const step = player
      ? performAction(battle, { kind: "attack", playerId: player.playerId })
      : executeEnemyTurnGroup(battle);
    battle = step.encounter;
  }
  const hp = [...battle.players, ...battle.enemies].map(({ monster }) => monster.hp);
  return { opened, result: { outcome: battle.outcome, hp, rng: battle.rng } };
}

function summon({ loadTable, restoreRoom, spawnEnemies }, { save, table }) {
  const opened = restoreRoom(save, loadTable(table)).room;
  const { room } = spawnEnemies(opened, loadTable(table), { type: "wight", count: 3 });
  return { opened, result: room.enemies.map(({ type }) => type) };
}

function measure({ loadExperience, familiarityOf }, { save, tactics }) {
  const opened = loadExperience(save);
  return { opened, result: tactics.map((tactic) => familiarityOf(opened, tactic)) };
}

function runOn({ loadTable, loadRun, spawnRoom }, { save, table }) {
  const opened = loadRun(save);
  const result = [];
  for (let run = opened; result.length < 5; ) {
    const step = spawnRoom(loadTable(table), { seed: result.length, run });
    result.push(step.room.enemies.map(({ type }) => type));
    run = step.run;
  }
  return { opened, result };
}

function readOn(library, fixture) {
  const { loadBook, readBook, loadGame, replayGame, allowedChoices, playTurn } = library;
  const book = fixture.ink ? readBook(fixture.ink) : loadBook(fixture.book);
  const opened = loadGame(fixture.save);
  const pages = replayGame(opened, book).map(({ game }) => game.page);
  for (let game = opened; allowedChoices(game, book).length > 0; pages.push(game.page)) {
    ({ game } = playTurn(game, book, allowedChoices(game, book)[0]));
  }
  return { opened, result: pages };
}

/** By the fixture's name: the entries that open it, and what is done with it. */
export const GO_ON = {
  encounter: [["combat-ai/encounter"], fightOn],
  room: [["room-spawner"], summon],
  run: [["room-spawner"], runOn],
  club: [["tactics-familiarity"], measure],
  "gamebook-save": [["gamebook-agent"], readOn],
  "ink-save": [["gamebook-agent", "gamebook-agent/ink"], readOn],
};
