// What a world is made of, in the world's own coordinates: something to draw, and to click on.

import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  Plane,
  type Ray,
  Vector3,
} from "three";
import { share } from "../format";
import { boxes, boxOf, cornersOf, vectorOf } from "../ui/viewport";
import type { BuiltInWorld, Face, Filled } from "./world";

export interface Terrain {
  model(): Object3D;
  /** Points that, once all in view, bring the whole into view. */
  outline(): Vector3[];
  /** Where `ray` first meets it. */
  firstHit(ray: Ray): Vector3 | undefined;
}

/** Middle tones, which stand out from a light page and from a dark one. */
const [LOWEST, HIGHEST] = [new Color("#66738a"), new Color("#bcc5d3")];
const COLORS: Record<string, Color | undefined> = {
  water: new Color("#4f9be0"),
  deck: new Color("#b9a777"),
  obstacle: new Color("#c9927f"),
  smoke: new Color("#9aa4b2"),
};

/** In cells: the thickness of what has none, and a map's walls, low enough to see behind. */
const SKIN = 0.06;
const WALL = 0.5;

/** The part of `world` that lies below the height `cut`. */
export function terrainOf(world: BuiltInWorld, cut: number): Terrain {
  const { up, bounds } = world;
  const shade = (height: number) =>
    LOWEST.clone().lerp(HIGHEST, share(height, bounds.low[up], bounds.high[up]));
  return world.faces
    ? ofFaces(world.faces, up, cut, shade)
    : ofCells(world, world.filled ?? [], cut, shade);
}

/** What clips away all above the height `cut`. It lies in the scene, where y is always up. */
export const planesAt = (cut: number) =>
  Number.isFinite(cut) ? [new Plane(new Vector3(0, -1, 0), cut)] : [];

function nearest<T>(
  ray: Ray,
  all: T[],
  meet: (one: T, at: Vector3) => unknown,
): Vector3 | undefined {
  const at = new Vector3();
  let first: Vector3 | undefined;
  const away = (point: Vector3 | undefined) => point?.distanceToSquared(ray.origin) ?? Infinity;
  for (const one of all) {
    if (meet(one, at) && away(at) < away(first)) first = at.clone();
  }
  return first;
}

/** A face is seen from its front alone, so a ceiling does not hide the room under it. */
function ofFaces(
  faces: Face[],
  up: "y" | "z",
  cut: number,
  shade: (height: number) => Color,
): Terrain {
  const triangles = faces.map(([a, b, c]) => [vectorOf(a), vectorOf(b), vectorOf(c)] as const);
  const corners = triangles.flat();
  return {
    model() {
      const colors = corners.flatMap((corner) => shade(corner[up]).toArray());
      const geometry = new BufferGeometry().setFromPoints(corners);
      geometry.setAttribute("color", new Float32BufferAttribute(colors, 3)).computeVertexNormals();
      const clippingPlanes = planesAt(cut);
      return new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true, clippingPlanes }));
    },
    outline: () => corners,
    firstHit: (ray) =>
      nearest(
        ray,
        triangles,
        (triangle, at) => ray.intersectTriangle(...triangle, true, at) && at[up] <= cut,
      ),
  };
}

/** The cells are raised or lowered by half, so that the points on which one stands lie on top. */
function ofCells(
  world: BuiltInWorld,
  filled: Filled[],
  cut: number,
  shade: (height: number) => Color,
): Terrain {
  const { form, up, cell, bounds } = world;
  const lift = new Vector3();
  lift[up] = form === "level" ? -cell / 2 : cell / 2;
  const all = filled.map(({ geometry, terrain }) => {
    const box = boxOf(geometry).translate(lift);
    const flatHeight = terrain === "solid" || terrain === "steep" ? WALL : SKIN;
    if (form === "map" || terrain === "deck") box.max[up] = box.min[up] + flatHeight * cell;
    box.max[up] = Math.min(box.max[up], cut);
    return { box, color: COLORS[terrain] ?? shade(geometry.high[up]) };
  });
  if (form === "map") {
    const box = boxOf(bounds);
    [box.min[up], box.max[up]] = [-SKIN * cell, 0];
    all.push({ box, color: LOWEST });
  }
  const slabs = all.filter(({ box }) => box.min[up] < box.max[up]);
  return {
    model: () => boxes(slabs),
    outline: () => slabs.flatMap(({ box }) => cornersOf(box)),
    firstHit: (ray) => nearest(ray, slabs, ({ box }, at) => ray.intersectBox(box, at)),
  };
}
