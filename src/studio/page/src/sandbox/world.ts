// The world in use, as read from the database, and places in it for markers.

import { type Look, orNothing } from "../inquiry";
import { type Box, type Cell, Failure, type Point } from "../server";
import { sql } from "../sql";

export type Face = [Point, Point, Point];

export interface Filled {
  geometry: Box;
  terrain: string;
}

/** A convex polygon of the navigation mesh. One can walk between those of an island. */
export interface Patch {
  corners: Point[];
  island: number;
}

export interface Obstacle {
  geometry: Cell;
  bounds: Box;
  blocking: "feet" | "sight" | "both";
}

/** A world of voxyard's own, as `worldInUse()` gives it. */
export interface BuiltInWorld {
  form: "map" | "level" | "mesh" | "ship";
  up: "y" | "z";
  name: string;
  options: Record<string, Cell>;
  bounds: Box;
  cell: number;
  eye: number;
  /** What is drawn of it: a level's own faces, or else its filled cells. */
  faces?: Face[];
  filled?: Filled[];
  /** How many of those there are in all. */
  pieces: number;
  patches?: Patch[] | null;
  obstacles?: Obstacle[] | null;
  /** The height of a ship's main deck, which its roof would hide. */
  deck?: number;
}

export type World = BuiltInWorld | { form: "host"; up: "y" | "z" };

export interface Worlds {
  names: string[];
  inUse?: World;
  /** Why the world in use cannot be read, as when it has been dropped. */
  failure?: Failure;
}

/** As many as a modest graphics card turns smoothly. */
export const MOST_PIECES = 200_000;
/** Places that are tried for a marker. */
const TRIED = 48;
/** Cells that a marker may stray from where it is put, in search of ground. */
const STRAY = 12;

export const builtIn = (world: World | undefined) => (world?.form === "host" ? undefined : world);

/** With `asCells`, a level too is read as the cells that queries meet. */
export async function readWorlds(look: Look, asCells: boolean): Promise<Worlds> {
  // A game may have left out tactics.
  const listing = look.rows<{ name: string }>(sql`SELECT name FROM worlds ORDER BY name`);
  const names = (await listing.catch(orNothing))?.map(({ name }) => name);
  try {
    return names ? { names, inUse: await readWorld(look, asCells) } : { names: [] };
  } catch (thrown) {
    return { names: names ?? [], failure: Failure.of(thrown) };
  }
}

async function readWorld(look: Look, asCells: boolean): Promise<World | undefined> {
  const [found] = await look.rows<{ world: World | null }>(sql`SELECT worldInUse() AS world`);
  const world = found?.world ?? undefined;
  if (!world || world.form === "host") return world;
  const [name, piece, source] =
    world.form === "mesh" || (world.form === "level" && !asCells)
      ? [sql`faces`, sql`[a, b, c]`, sql`levelFaces()`]
      : [sql`filled`, sql`{geometry: geometry, terrain: terrain}`, sql`terrainBoxes()`];
  const deck = world.form === "ship" ? sql`, worldMap().origin.y AS deck` : sql``;
  const [drawn] = await look.rows<Partial<BuiltInWorld>>(sql`
    SELECT list(${piece}) FILTER (WHERE id <= ${MOST_PIECES}) AS ${name}, count(*) AS pieces${deck}
    FROM ${source}`);
  // As lists, since a result is cut at far fewer rows.
  const patches =
    world.form === "mesh"
      ? sql`(SELECT list({corners: corners, island: island}) FROM navigationPolygons())`
      : null;
  const [overlaid] = await look.rows<Pick<BuiltInWorld, "obstacles" | "patches">>(sql`
    SELECT list({geometry: geometry, bounds: bounds, blocking: blocking}) AS obstacles, ${patches} AS patches
    FROM obstacles()`);
  return { ...world, ...drawn, ...overlaid };
}

/** The ground at or near `point`, if there is any. */
export async function ground(look: Look, world: World | undefined, point: Point) {
  if (!world) return point;
  const query = sql`SELECT snap(${point}, ${STRAY * (builtIn(world)?.cell ?? 1)}) AS spot`;
  return (await look.rows<{ spot: Point | null }>(query))[0]?.spot ?? undefined;
}

/** Places to stand that are spread over the largest part of the world, so that none is walled in. */
async function openSpots(look: Look, { bounds, deck }: BuiltInWorld): Promise<Point[]> {
  const onDeck = (corner: Point) => ({ ...corner, y: deck ?? corner.y });
  const [low, high] = [onDeck(bounds.low), onDeck(bounds.high)];
  const found = await look.rows<{ spot: Point }>(sql`
    SET $.spots = (SELECT list(position) FROM (SELECT position FROM ground(box(${low}, ${high})) SAMPLE ${TRIED}));
    SET $.hub = (SELECT a.value FROM each($.spots) a, each($.spots) b WHERE isReachable(a.value, b.value)
                 GROUP BY a.id ORDER BY count(*) DESC, a.id LIMIT 1);
    SELECT value AS spot FROM each($.spots) WHERE isReachable(value, $.hub);`);
  return found.map(({ spot }) => spot);
}

/** A place for the marker of this `rank`. They are set out along a diagonal by the golden ratio. */
export async function spotFor(look: Look, world: World | undefined, rank: number): Promise<Point> {
  const along = (0.4 + 0.382 * rank) % 1;
  const own = builtIn(world);
  const spots = (own && (await openSpots(look, own).catch(orNothing))) ?? [];
  const inOrder = spots.sort((a, b) => a.x + a.y + a.z - (b.x + b.y + b.z));
  return inOrder[Math.floor(along * spots.length)] ?? { x: Math.round(10 * along - 4), y: 0, z: 0 };
}
