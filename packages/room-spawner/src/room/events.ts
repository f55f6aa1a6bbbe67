import type { CapStatus } from "./types.js";

/** Why an enemy was asked for. */
export type RequestReason = "drawn" | "guaranteed" | "pack" | "summoned";

/** Something that happened in a room. Each `index` is a position in the room's `enemies`. */
export type RoomEvent =
  | {
      readonly kind: "spawned";
      readonly index: number;
      readonly type: string;
      /** A replacement comes right after the `blocked` event that explains it. */
      readonly reason: RequestReason | "replacement";
    }
  | {
      /** A cap stopped a spawn. */
      readonly kind: "blocked";
      readonly type: string;
      readonly reason: RequestReason;
      /** Which of the call's requests it was, from 1. */
      readonly request: number;
      readonly cap: CapStatus;
      /** The type that comes instead, if any has room. */
      readonly replacement: string | null;
    }
  | {
      /** No spot was found for an enemy, so it is not in the room. */
      readonly kind: "unplaced";
      readonly type: string;
      readonly reason: "no_free_tile" | "out_of_attempts";
    }
  | {
      /** Part of the count or budget could not be spent. */
      readonly kind: "ended_short";
      readonly reason: "all_capped" | "nothing_affordable";
      readonly left: number;
    }
  | {
      /** The last event of a new room. */
      readonly kind: "filled";
      readonly count: number;
      readonly caps: readonly CapStatus[];
    }
  | {
      /** A saved enemy did not fit a cap, and became `type`. */
      readonly kind: "converted";
      readonly index: number;
      readonly type: string;
      readonly from: string;
      readonly cap: CapStatus;
    }
  | {
      /** A saved enemy did not fit a cap, and stays because no replacement has room. */
      readonly kind: "over_cap";
      readonly index: number;
      readonly type: string;
      readonly cap: CapStatus;
    }
  | {
      /** A saved enemy's type is not in the table. It stays, and counts toward no cap. */
      readonly kind: "unknown_type";
      readonly index: number;
      readonly type: string;
      /** The table's type that it most likely misspells, if one is close. */
      readonly suggestion: string | null;
    };
