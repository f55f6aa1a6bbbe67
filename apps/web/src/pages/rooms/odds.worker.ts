import {
  checkTable,
  loadTable,
  type RoomOdds,
  roomOdds,
  type TableProblem,
} from "@oddsmith/room-spawner";
import { expose } from "comlink";

export interface Forecast {
  readonly odds: RoomOdds;
  readonly problems: readonly TableProblem[];
}

function forecast(definition: unknown): Forecast {
  // A table crosses to a worker as plain data, so it is loaded again.
  const table = loadTable(definition);
  return { odds: roomOdds(table), problems: checkTable(table).problems };
}

expose(forecast);
