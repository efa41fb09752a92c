// What is laid over a world's terrain: its navigation mesh and its obstacles.

import {
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  type Plane,
  ShapeUtils,
  Vector2,
  type Vector3,
} from "three";
import { isBox, type Point } from "../server";
import { vectorOf } from "../ui/viewport";
import { outlinesIn } from "./drawing";
import { planesAt } from "./terrain";
import type { BuiltInWorld, Obstacle, Patch } from "./world";

/** The first is the largest island's. */
const ISLAND_COLORS = ["#1fb6c9", "#c77dff", "#7bc950", "#f2a7c3"];
/** The other islands are fainter, since many are roofs that lie over the largest. */
const CUT_OFF = 0.45;
const OBSTACLE_COLORS = { both: "#f0653f", feet: "#f2b134", sight: "#9aa4b2" };
/** In cells: how far the mesh is drawn above its place, and the height of an obstacle on a map. */
const LIFT = 0.3;
const ON_A_MAP = 0.6;

/** Faces and their edges, as corners in threes and in twos. */
interface Sketch {
  faces: Vector3[];
  edges: Vector3[];
}

export function overlayOf(world: BuiltInWorld, cut: number, showsMesh: boolean): Object3D {
  const planes = planesAt(cut);
  const islands = bySize(showsMesh ? (world.patches ?? []) : []);
  const ofIslands = ISLAND_COLORS.flatMap((color, place) => {
    const others = ISLAND_COLORS.length - 1;
    const own = islands.filter((_, rank) => (rank && 1 + ((rank - 1) % others)) === place).flat();
    return drawn(
      own.map((patch) => ofPatch(world, patch)),
      color,
      planes,
      place === 0 ? 1 : CUT_OFF,
    );
  });
  const ofObstacles = Object.entries(OBSTACLE_COLORS).flatMap(([kind, color]) => {
    const own = (world.obstacles ?? []).filter(({ blocking }) => blocking === kind);
    return drawn(
      own.map((obstacle) => ofObstacle(world, obstacle)),
      color,
      planes,
    );
  });
  return new Group().add(...ofIslands, ...ofObstacles);
}

/** The patches of each island, that with the most first. */
function bySize(patches: Patch[]): Patch[][] {
  const islands = new Map<number, Patch[]>();
  for (const patch of patches) {
    const known = islands.get(patch.island) ?? [];
    islands.set(patch.island, known);
    known.push(patch);
  }
  return [...islands.values()].sort((a, b) => b.length - a.length);
}

function drawn(
  sketches: Sketch[],
  shade: string,
  clippingPlanes: Plane[],
  strength = 1,
): Object3D[] {
  const all = (part: keyof Sketch) =>
    new BufferGeometry().setFromPoints(sketches.flatMap((sketch) => sketch[part]));
  const look = { color: new Color(shade), clippingPlanes, transparent: true, depthWrite: false };
  return [
    new Mesh(
      all("faces"),
      new MeshBasicMaterial({ ...look, opacity: 0.35 * strength, side: DoubleSide }),
    ),
    new LineSegments(all("edges"), new LineBasicMaterial({ ...look, opacity: 0.9 * strength })),
  ];
}

/** Each corner of a ring with the next. */
const sidesOf = <T>(ring: T[]) =>
  ring.map((corner, place) => [corner, ring[(place + 1) % ring.length] ?? corner] as const);

function ofPatch({ up, cell }: BuiltInWorld, { corners }: Patch): Sketch {
  const ring = corners.map((corner) => vectorOf({ ...corner, [up]: corner[up] + LIFT * cell }));
  const [hub] = ring;
  const sides = sidesOf(ring);
  return {
    faces: hub ? sides.slice(1, -1).flatMap((side) => [hub, ...side]) : [],
    edges: sides.flat(),
  };
}

/** An obstacle is an upright prism. One with holes or several parts is left open at the top. */
function ofObstacle({ up, form, cell }: BuiltInWorld, { geometry, bounds }: Obstacle): Sketch {
  const { low, high } = bounds;
  const [bottom, top] = form === "map" ? [0, ON_A_MAP * cell] : [low[up], high[up]];
  const at = (height: number) => (corner: Point) => vectorOf({ ...corner, [up]: height });
  const rectangle = [low, { ...low, x: high.x }, high, { ...high, x: low.x }];
  const outlines = isBox(geometry) ? [] : outlinesIn(geometry).map((ring) => ring.slice(1));
  const rings = outlines.length > 0 ? outlines : [rectangle];

  const sides = rings.flatMap(sidesOf);
  const walls = sides.flatMap(([a, b]) => [
    ...[a, b].map(at(bottom)),
    ...[b, b, a].map(at(top)),
    at(bottom)(a),
  ]);
  const edges = sides.flatMap(([a, b]) => [
    ...[a, b].map(at(bottom)),
    ...[a, b, a].map(at(top)),
    at(bottom)(a),
  ]);
  const lid = rings.length === 1 ? rings.flat() : [];
  const flat = lid.map((corner) => new Vector2(corner.x, up === "y" ? corner.z : corner.y));
  const cover = ShapeUtils.triangulateShape(flat, [])
    .flat()
    .flatMap((place) => lid[place] ?? []);
  return { faces: [...walls, ...cover.map(at(top))], edges };
}
