// The steps that Undo takes back. An archive's checkpoint holds only its members and its definition,
// so two tables hold the order of the steps, and whatever else each has changed.

import type { Look } from "../inquiry";
import { joined, type Literal, quoted, type Sql, sql } from "../sql";
import type { Fleet, WishRow } from "./state";

/** What was there before a step. */
interface Former {
  /** The ship's name. */
  name?: string;
  /** The fleet's class. */
  grammar?: string;
  wishes?: WishRow;
  habits?: { tile: string; share: number }[] | null;
  /** Whether the step gave the members another hull or colour. */
  refinished?: boolean;
}

export interface Step {
  /** Absent for a checkpoint that a script has made. */
  id?: number;
  label: string;
  /** The one ship that it changed, or null for a step of the fleet, which has a checkpoint. */
  ship: number | null;
  former: Former;
}

/** Steps of either sort that are kept: as many as an archive keeps checkpoints. */
const KEPT = 20;

const TABLES = sql`
  CREATE TABLE IF NOT EXISTS studio_steps (id INTEGER PRIMARY KEY, label TEXT, ship INTEGER, former RECORD);
  CREATE TABLE IF NOT EXISTS studio_colors (
    step INTEGER REFERENCES studio_steps ON DELETE CASCADE,
    ship INTEGER, grid INTEGER, x INTEGER, y INTEGER, z INTEGER, color TEXT,
    PRIMARY KEY (step, ship, grid, x, y, z));`;

/** Pinned ships outlast a reset and an Undo, but cannot breed with another class. */
export const RETIRE_PINNED = sql`
  INSERT INTO ships (ship, name) SELECT s, s.name FROM fleet f JOIN ships s ON s.id = f.member
  WHERE f.pinned AND s.generation IS NOT NULL;
  UPDATE fleet SET pinned = false;`;

export const FORMER_WISHES = {
  wishes: sql`(SELECT merge(w, {}) FROM wishes w)`,
  habits: sql`(SELECT list({tile: tile, share: share}) FROM habits)`,
};

export async function lastStep(look: Look, hasSteps: boolean, checkpoints: number) {
  const query = sql`
    SELECT id, label, ship, former FROM studio_steps
    WHERE iif(ship IS NULL, ${checkpoints > 0}, ship IN (SELECT id FROM ships)) ORDER BY id DESC LIMIT 1`;
  const [noted] = hasSteps ? await look.rows<Step>(query) : [];
  const unnoted: Step = { label: "The last step", ship: null, former: {} };
  return noted ?? (checkpoints > 0 ? unnoted : undefined);
}

/** The statements that begin a step. They belong in its transaction, so that a refusal leaves none. */
export function beginning(
  fleet: Fleet | undefined,
  label: string,
  ship: number | null,
  former: { [Key in keyof Former]?: Literal } = {},
): Sql {
  const sort = ship === null ? sql`ship IS NULL` : sql`ship IS NOT NULL`;
  const statements = [
    ...(fleet?.hasSteps ? [] : [TABLES]),
    ...(ship === null ? [sql`ALTER ARCHIVE fleet CHECKPOINT;`] : []),
    sql`
      INSERT INTO studio_steps (label, ship, former) VALUES (${label}, ${ship}, ${former});
      DELETE FROM studio_steps WHERE ${sort}
        AND id NOT IN (SELECT id FROM studio_steps WHERE ${sort} ORDER BY id DESC LIMIT ${KEPT});`,
  ];
  return joined(statements, "\n");
}

/** Saves, with the step just begun, the colour of each block of the ships whose ids are `IN ships`. */
export const savingColors = (ships: Literal) => sql`
  INSERT OR IGNORE INTO studio_colors
  SELECT (SELECT max(id) FROM studio_steps), ship, grid, x, y, z, color FROM voxels WHERE ship IN ${ships};`;

const restoringColors = (step: number) => sql`
  UPDATE voxels v SET color = coalesce(
    (SELECT c.color FROM studio_colors c
     WHERE (c.step, c.ship, c.grid, c.x, c.y, c.z) = (${step}, v.ship, v.grid, v.x, v.y, v.z)), v.color)
  WHERE v.ship IN (SELECT ship FROM studio_colors WHERE step = ${step});`;

/** What a fleet that lacks these columns goes by. */
const BEFORE_SURVIVAL: WishRow = { survival: false, outfitted: false };

/** The step may have given `wishes` more columns than it had before. */
function restoringWishes({ wishes, habits }: Former, now: WishRow): Sql | undefined {
  if (!wishes) return undefined;
  const former = { ...BEFORE_SURVIVAL, ...wishes };
  const assignments = Object.keys(now).map(
    (name) => sql`${quoted(name)} = ${former[name] ?? null}`,
  );
  return sql`
    UPDATE wishes SET ${joined(assignments, ", ")};
    DELETE FROM habits;
    INSERT INTO habits SELECT value.tile, value.share FROM each(${habits ?? []});`;
}

/** The statements that take `step` back, in a fleet of the class `grammar`. */
export function undoing({ id, ship, former }: Step, grammar: string, wishes: WishRow): Sql[] {
  const isRepaint = ship !== null && former.name === undefined;
  const statements = [
    (former.grammar ?? grammar) !== grammar && RETIRE_PINNED,
    restoringWishes(former, wishes),
    ship === null && sql`RUN 'voxyard:undo.vql';`,
    former.refinished &&
      sql`UPDATE ships s SET ship = finish(s) WHERE genome IS NOT NULL AND id IN (SELECT member FROM fleet);`,
    former.name !== undefined && sql`UPDATE ships SET name = ${former.name} WHERE id = ${ship};`,
    id !== undefined && (isRepaint || former.refinished) && restoringColors(id),
    id !== undefined && sql`DELETE FROM studio_steps WHERE id = ${id};`,
  ];
  return statements.flatMap((statement) => statement || []);
}
