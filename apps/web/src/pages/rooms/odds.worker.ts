import {
  checkTable,
  type RoomOdds,
  roomOdds,
  type SpawnTable,
  type TableProblem,
} from "@oddsmith/room-spawner";
import { expose } from "comlink";

export interface Forecast {
  readonly odds: RoomOdds;
  readonly problems: readonly TableProblem[];
}

function forecast(table: SpawnTable): Forecast {
  return { odds: roomOdds(table), problems: checkTable(table).problems };
}

expose(forecast);
