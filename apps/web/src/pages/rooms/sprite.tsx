import type { SpawnTable } from "@oddsmith/room-spawner";
import type { ReactNode } from "react";
import { seriesColor } from "../../ui/figures.js";

/** Paths on a 48 by 48 grid: `limbs` are stroked, `body` is filled, and `face` is cut out of it. */
interface Drawing {
  readonly limbs?: string;
  readonly body?: string;
  readonly face?: string;
}

function disc(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}

function eyes(y: number, apart: number, radius: number): string {
  return disc(24 - apart, y, radius) + disc(24 + apart, y, radius);
}

const FIGURES = {
  hero: {
    limbs: "M39 33V12M35 29h8M20 40v5M28 40v5",
    body: `${disc(24, 14, 10)}M15 26h18l2 14H13z`,
    face: "M17 12h14v4h-5v5h-4v-5h-5z",
  },
  corpse: { limbs: "M16 16l16 16M32 16L16 32" },
  other: { body: "M6 40C6 20 14 10 24 10s18 10 18 30z", face: eyes(26, 6, 3) },
} satisfies Record<string, Drawing>;

const TYPES = new Map<string, Drawing>(
  Object.entries({
    fly: {
      limbs: "M20 22C4 24 3 8 9 8s11 8 11 14M28 22c16 2 17-14 11-14s-11 8-11 14",
      body: disc(24, 29, 11),
      face: eyes(28, 4.5, 3),
    },
    spider: {
      limbs:
        "M16 20L8 11l-4 7M14 25l-8-1-3 8M15 30l-7 4-1 8M32 20l8-9 4 7M34 25l8-1 3 8M33 30l7 4 1 8",
      body: disc(24, 25, 12),
      face: eyes(27, 4, 2.6) + eyes(21, 6, 1.5),
    },
    shooter: {
      limbs: "M24 3v8M24 37v8M3 24h8M37 24h8",
      body: "M17 9h14l8 8v14l-8 8H17l-8-8V17z",
      face: disc(24, 24, 8) + disc(24, 24, 3.5),
    },
    phantom: {
      body: "M8 44V20a16 16 0 0 1 32 0v24l-5.3-5-5.4 5-5.3-5-5.3 5-5.4-5z",
      face: eyes(20, 6.5, 3.6) + disc(24, 30, 2.4),
    },
    lich: {
      body: "M10 16L8 3l9 6 7-7 7 7 9-6-2 13c5 8 3 17-5 20v9H15v-9c-8-3-10-12-5-20z",
      face: `${eyes(25, 6.5, 4.2)}M20 38h2v7h-2zM26 38h2v7h-2z`,
    },
  }),
);

/** The order of the chart colors among a table's types. It makes the classic phantom violet. */
const COLOR_ORDER = [3, 1, 0, 2, 4, 5, 6];

/** A type has one color in the room, in the editor and in the odds. Any other name is gray. */
export function colorOf(name: string, table: SpawnTable): string {
  const position = Object.keys(table.types).indexOf(name);
  return seriesColor(COLOR_ORDER[position % COLOR_ORDER.length] ?? 7);
}

type SpriteProps =
  { readonly figure: "hero" | "corpse" } | { readonly type: string; readonly table: SpawnTable };

export function Sprite(props: SpriteProps): ReactNode {
  const isFigure = "figure" in props;
  const { limbs, body, face }: Drawing = isFigure
    ? FIGURES[props.figure]
    : (TYPES.get(props.type) ?? FIGURES.other);
  const color = isFigure ? undefined : colorOf(props.type, props.table);
  return (
    <svg className="rooms-sprite" viewBox="0 0 48 48" style={{ color }} aria-hidden="true">
      {limbs && <path className="rooms-limbs" d={limbs} />}
      {body && <path d={body} />}
      {face && <path className="rooms-face" d={face} />}
    </svg>
  );
}
