// A world seen from above, and the ways between its points and the plane of the drawing.

import { extent } from "../format";
import type { Point } from "../server";

/** What `worldMap()` gives. */
export interface WorldMap {
  name: string;
  up: "y" | "z";
  origin: Point;
  cell: number;
  rows: string[];
}

export interface Flat {
  u: number;
  v: number;
}

export interface Frame extends Flat {
  width: number;
  height: number;
}

export function flatten(point: Point, map: WorldMap | null): Flat {
  return { u: point.x, v: map?.up === "y" ? point.z : point.y };
}

/** `point`, moved over the ground to `to`. */
export function moved(point: Point, to: Flat, map: WorldMap | null): Point {
  return map?.up === "y" ? { ...point, x: to.u, z: to.v } : { ...point, x: to.u, y: to.v };
}

/** The world's outline, or without a world the outline of `points` with a margin. */
export function frameOf(map: WorldMap | null, points: Point[]): Frame {
  if (map) {
    const { u, v } = flatten(map.origin, map);
    const [width, height] = [(map.rows[0]?.length ?? 0) * map.cell, map.rows.length * map.cell];
    return { u: u - map.cell / 2, v: v - map.cell / 2, width, height };
  }
  const [left, right] = extent(points.map(({ x }) => x));
  const [top, bottom] = extent(points.map(({ y }) => y));
  const margin = Math.max(right - left, bottom - top) / 10 || 10;
  return {
    u: left - margin,
    v: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** An SVG path, in cells, over the runs of cells that `kind` matches. */
export function outlineOf(map: WorldMap, kind: RegExp): string {
  const runs = (row: string, line: number) =>
    Array.from(
      row.matchAll(kind),
      (run) => `M${run.index} ${line}h${run[0].length}v1h-${run[0].length}z`,
    );
  return map.rows.flatMap(runs).join("");
}

export function isOn(map: WorldMap, point: Point): boolean {
  const [frame, { u, v }] = [frameOf(map, []), flatten(point, map)];
  return u >= frame.u && u <= frame.u + frame.width && v >= frame.v && v <= frame.v + frame.height;
}

/** The centre of the open cell nearest to a spot on the world's diagonal, `along` it from 0 to 1. */
export function openSpot(map: WorldMap, along: number): Point {
  const aim = { u: (map.rows[0]?.length ?? 0) * along, v: map.rows.length * along };
  let best = { ...aim, away: Number.POSITIVE_INFINITY };
  map.rows.forEach((row, v) => {
    for (const { index: u } of row.matchAll(/\./g)) {
      const away = Math.hypot(u - aim.u, v - aim.v);
      if (away < best.away) best = { u, v, away };
    }
  });
  const corner = flatten(map.origin, map);
  return moved(
    map.origin,
    { u: corner.u + best.u * map.cell, v: corner.v + best.v * map.cell },
    map,
  );
}
