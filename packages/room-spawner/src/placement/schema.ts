import type { Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { ATTEMPT_LIMIT } from "../limits.js";
import type { Placement, Point, RoomSize } from "./types.js";

const length = z.number().check(z.positive());
const point = { x: z.number(), y: z.number() };

export const pointSchema: Schema<Point> = z.object(point);

export const roomSizeSchema: Schema<RoomSize> = z
  .strictObject({ width: length, height: length, margin: z.optional(z.number().check(z.gte(0))) })
  .check(
    z.refine(({ width, height, margin = 0 }) => 2 * margin <= Math.min(width, height), {
      path: ["margin"],
      error: "The margin leaves no floor. Expected at most half of the width and of the height.",
      params: { code: "out_of_range" },
    }),
  );

const zone = z.union([
  z.strictObject({ ...point, radius: length }),
  z.strictObject({ ...point, width: length, height: length }),
]);

type Fields = { readonly [Name in keyof Placement]-?: Schema<Required<Placement>[Name]> };

export const placementFields: Fields = {
  spacing: z.number().check(z.gte(0)),
  keepOut: z.array(zone),
  tiles: z.array(pointSchema),
  attempts: z.int().check(z.gte(1), z.lte(ATTEMPT_LIMIT)),
};

export const placementSchema: Schema<Placement> = z.partial(z.strictObject(placementFields));
