// Everything that can be done to the fleet, each as the statements that do it.

import { announce, attempt } from "../activity";
import { counted } from "../format";
import { lookAs } from "../inquiry";
import { lastRows } from "../server";
import { redraw } from "../ship/thumbnail";
import { atomically, joined, type Sql, setting, sql } from "../sql";
import { ANY_SIZE, axesClause, depthClause, sizeClause } from "./definition";
import {
  type Archive,
  type Axis,
  fleet,
  fleetClass,
  frozen,
  loadFleet,
  lookThrough,
  picks,
  steering,
  unattended,
  type Wishes,
} from "./state";
import { beginning, FORMER_WISHES, RETIRE_PINNED, savingColors, undoing } from "./steps";

/** Enough for a spread of ships to choose from, and still over in about a second. */
const FIRST_GENERATIONS = 2;
const NEWCOMERS = 48;

/** Ships bred in a generation from a pick, which the user waits for. */
const CHILDREN_OF_A_PICK = 8;

/**
 * Picks lie in behaviour space, so they mean nothing once its axes change. The model `liking` stays,
 * since Undo may bring back a bonus that calls it.
 */
const FORGET_TASTE = sql`
  DROP TABLE IF EXISTS choices;
  DROP MODEL IF EXISTS taste;
  IF EXISTS (SELECT 1 FROM archives WHERE name = 'fleet' AND definition LIKE '%BONUS%''liking''%') THEN
    ALTER ARCHIVE fleet BONUS NULL;
  END;`;

type Former = Parameters<typeof beginning>[3];

const undoable = (label: string, statements: Sql[], former?: Former) =>
  attempt(label, atomically(beginning(fleet.value, label, null, former), ...statements));

/** A step that is not meant to turn ships out, and so says if it has. */
async function rearranging(label: string, statements: Sql[], former?: Former): Promise<boolean> {
  const before = fleet.value?.members ?? [];
  const reply = await undoable(label, [...statements, sql`SELECT member FROM fleet;`], former);
  if (!reply) return false;
  const after = new Set(lastRows<{ member: number }>(reply).map(({ member }) => member));
  const lost = before.filter(({ id }) => !after.has(id)).length;
  if (lost > 0)
    announce("warning", `That left no room for ${counted(lost, "ship")}. Undo takes it back.`);
  return true;
}

const differ = (a: Wishes | undefined, b: Wishes, ...keys: (keyof Wishes)[]) =>
  keys.some((key) => JSON.stringify(a?.[key]) !== JSON.stringify(b[key]));

/** The wishes that change a ship's equipment, and those that change what is grown too. */
const OF_OUTFIT = ["environment", "cargo", "thrusters"] as const;
const OF_BUILD = [...OF_OUTFIT, "blocks", "hull", "pcu", "hangar"] as const;

export const areNew = (wishes: Wishes) => differ(fleet.value?.wishes, wishes, ...OF_BUILD, "color");

/** A class of which no ship is fit yet is no error here: the map shows its ships in grey. */
const evolving = (wishes: Wishes, generations: number, frozen: string[] = []) => sql`
  ${setting(wishes)}
  ${setting({ ...unattended.value, frozen, generations, out: null, insist: false })}
  RUN 'voxyard:evolve.vql';`;

export const growFirstFleet = (wishes: Wishes) =>
  attempt("Grow a first fleet", atomically(evolving(wishes, FIRST_GENERATIONS)));

function newcomers(grammar: string): Sql {
  const ship = fleet.value?.wishes ? sql`founder(${grammar})` : sql`grow(${grammar})`;
  return sql`INSERT INTO fleet SELECT ${ship} FROM series(1, ${NEWCOMERS});`;
}

export const addNewcomers = () => undoable("Add new ships", [newcomers(fleetClass.value)]);

/** What a step that grants `wishes` must keep for Undo, and the statements that keep the rest. */
function beforeWishing(wishes: Wishes): [Former, Sql[]] {
  const now = fleet.value?.wishes;
  const refinished =
    wishes.grammar === fleetClass.value && differ(now, wishes, ...OF_OUTFIT, "color", "hull");
  const paintedByHand = sql`
    (SELECT s.id FROM fleet f JOIN ships s ON s.id = f.member WHERE turtle(finish(s)) != turtle(s))`;
  return [{ ...FORMER_WISHES, refinished }, refinished ? [savingColors(paintedByHand)] : []];
}

export async function grant(wishes: Wishes): Promise<void> {
  const [former, saving] = beforeWishing(wishes);
  const hasNewAxes = differ(fleet.value?.wishes, wishes, ...OF_BUILD);
  const statements = [...saving, ...(hasNewAxes ? [FORGET_TASTE] : []), evolving(wishes, 0)];
  if (!(await rearranging("Apply the wishes", statements, former))) return;
  if (hasNewAxes) lookThrough(null);
  redraw();
}

/** Another class needs axes and sizes of its own. */
export async function startOver(archive: Archive, wishes: Wishes): Promise<void> {
  const { grammar } = wishes;
  const isAnother = grammar !== fleetClass.value;
  const isWished = fleet.value?.wishes !== undefined && (isAnother || areNew(wishes));
  const [former, saving] = isWished ? beforeWishing(wishes) : [{}, []];
  const anySize = sql`ALTER ARCHIVE fleet ${sizeClause(archive, ANY_SIZE)};`;
  const statements = [
    ...(isAnother ? [RETIRE_PINNED, anySize] : saving),
    sql`ALTER ARCHIVE fleet RESET;`,
    FORGET_TASTE,
    isWished ? evolving(wishes, FIRST_GENERATIONS) : newcomers(grammar),
  ];
  const label = isAnother ? `Start over with ${grammar}` : "Start over";
  const pinned = pinnedCount();
  if (!(await undoable(label, statements, { ...former, grammar: fleetClass.value }))) return;
  lookThrough(null);
  redraw();
  if (isAnother) announceRetired(pinned);
}

const pinnedCount = () => fleet.value?.members.filter(({ pinned }) => pinned).length ?? 0;

function announceRetired(count: number): void {
  if (count > 0) announce("warning", `Moved ${counted(count, "pinned ship")} to the hangar.`);
}

export async function evolvePicks(): Promise<void> {
  const isPicked = (bin: number) => picks.value.some(({ id }) => id === bin);
  const { members = [], isThroughLens } = fleet.value ?? {};
  const homes = members.filter(({ bin }) => isPicked(bin)).map(({ home }) => home);
  const chosen = isThroughLens ? [...new Set(homes)] : picks.value.map(({ id }) => id);
  if (chosen.length === 0) return;
  await undoable(`Evolve ${counted(picks.value.length, "bin")}`, [
    setting({
      picks: chosen,
      children: CHILDREN_OF_A_PICK,
      frozen: frozen.value,
      ...steering.value,
    }),
    sql`RUN 'voxyard:steer.vql';`,
  ]);
}

/** Many generations with no picks from the user. Cancelling keeps those that are done. */
export function evolveAlone(generations: number) {
  const { wishes, archive } = fleet.value ?? {};
  const label = `Run ${generations} generations`;
  const breeding = sql`
    ${setting({ children: unattended.value.children, frozen: frozen.value })}
    SET $.bins = (SELECT list(DISTINCT bin) FROM fleet);
    RUN 'voxyard:breed.vql';`;
  const body = [
    sql`IF $.pass = 1 THEN`,
    beginning(fleet.value, label, null),
    sql`END;`,
    wishes ? evolving(wishes, 1, frozen.value) : breeding,
  ];
  const passes = (count: number) =>
    joined([sql`REPEAT ${count} TIMES AS $.pass DO`, ...body, sql`END;`], "\n");
  const salvage = async () => {
    const query = sql`SELECT generation FROM archives WHERE name = 'fleet'`;
    const [now] = await lookAs(label).rows<Pick<Archive, "generation">>(query);
    return passes((now?.generation ?? -1) - (archive?.generation ?? -1));
  };
  return attempt(label, passes(generations), { salvage });
}

export async function subdividePicks(): Promise<void> {
  const { archive, isThroughLens } = fleet.value ?? {};
  if (!archive || isThroughLens || picks.value.length === 0) return;
  const depth = 1 + Math.max(...picks.value.map(({ depth }) => depth));
  await undoable(`Subdivide ${counted(picks.value.length, "bin")}`, [
    ...(depth > archive.subdivide
      ? [sql`ALTER ARCHIVE fleet ${depthClause(archive, depth)};`]
      : []),
    ...picks.value.map(({ id }) => sql`ALTER ARCHIVE fleet SPLIT BIN ${id};`),
  ]);
}

export async function undo(): Promise<void> {
  // A second press may come before the page has read what the first has left.
  const step = (await loadFleet())?.step;
  if (!step) return;
  const statements = undoing(step, fleetClass.value, fleet.value?.wishRow ?? {});
  const retired = statements.includes(RETIRE_PINNED) ? pinnedCount() : 0;
  if (!(await attempt(`Undo: ${step.label}`, atomically(...statements)))) return;
  if (step.ship !== null) redraw([step.ship]);
  if (step.former.refinished) redraw();
  announce("done", `Undone: ${step.label}.`);
  announceRetired(retired);
}

export const alter = (label: string, clause: Sql) =>
  rearranging(label, [sql`ALTER ARCHIVE fleet ${clause};`]);

/** Makes the map's axes the archive's own. */
export async function adoptAxes(archive: Archive, axes: Axis[]): Promise<void> {
  const keepsMeasures = axes.every(
    ({ expression }, place) => expression === archive.axes[place]?.expression,
  );
  const statements = [
    sql`ALTER ARCHIVE fleet ${axesClause([...axes, ...archive.axes.slice(axes.length)])};`,
    ...(keepsMeasures ? [] : [FORGET_TASTE]),
  ];
  if (await rearranging("Breed by other axes", statements)) lookThrough(null);
}

/** A ship that only its pin kept in a full bin leaves with the pin. */
export function pin({ id, name }: { id: number; name: string }, pinned: boolean) {
  const statement = sql`UPDATE fleet SET pinned = ${pinned} WHERE member = ${id};`;
  return pinned ? attempt(`Pin ${name}`, statement) : rearranging(`Unpin ${name}`, [statement]);
}

export const enlist = (ship: number) =>
  rearranging("Add a ship to the fleet", [
    sql`
      INSERT INTO fleet (member) SELECT ${ship};
      IF ${ship} NOT IN (SELECT member FROM fleet) THEN
        SELECT error('the fleet turned it away', 'its bin holds the same ship, or ships as good');
      END;`,
  ]);
