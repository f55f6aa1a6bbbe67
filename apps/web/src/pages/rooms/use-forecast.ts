import type { SpawnTable } from "@oddsmith/room-spawner";
import { wrap } from "comlink";
import { useEffect, useState } from "react";
import { messageOf } from "../../state/attempt.js";
import { useDebounced } from "../../state/use-debounced.js";
import type { Forecast, Forecaster } from "./odds.worker.js";

export interface ForecastState {
  /** The table that `forecast` or `error` is about. It lags behind edits. */
  readonly table?: SpawnTable;
  readonly forecast?: Forecast;
  readonly error?: string;
}

const EDIT_DELAY = 80;

/** Works out a table's odds off the main thread. A newer table cancels the work on an older one. */
export function useForecast(edited: SpawnTable): ForecastState {
  const table = useDebounced(edited, EDIT_DELAY);
  const [state, setState] = useState<ForecastState>({});
  useEffect(() => {
    const worker = new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => setState({ table, error: "The worker did not start." });
    wrap<Forecaster>(worker)(table).then(
      (forecast) => setState({ table, forecast }),
      (error) => setState({ table, error: messageOf(error) }),
    );
    return () => worker.terminate();
  }, [table]);
  return state;
}
