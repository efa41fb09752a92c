// The sandbox's query, its markers and its answer.

import { batch, computed, signal } from "@preact/signals";
import { attempt, perform, record } from "../activity";
import { remembered } from "../remembered";
import { Failure, isPoint, type Point, type Reply, type Result, run, select } from "../server";
import { redraw } from "../ship/thumbnail";
import { Sql, sql } from "../sql";
import { isOn, openSpot, type WorldMap } from "./plan";
import { finalSelection, type Selection, wantedNames } from "./query";
import { SAMPLE_LEVEL, SAMPLE_MARKERS, SAMPLE_QUERY } from "./sample";

export interface Spot {
  id: number | null;
  position: Point;
}

export const script = remembered(
  "query",
  "SELECT id, name, blocks(s) AS blocks, mass(s) AS kg\nFROM ships s\nORDER BY blocks DESC\nLIMIT 12;\n",
);
const placed = remembered<Record<string, Point>>("markers", {});

export const map = signal<WorldMap | null>(null);
export const worlds = signal<string[]>([]);
export const reply = signal<Reply | undefined>(undefined);
export const failure = signal<Failure | undefined>(undefined);
/** Every row of the query's first source, whether it was chosen or not. */
export const candidates = signal<Spot[]>([]);
export const verdict = signal<{ id: number; result?: Result; failure?: Failure } | null>(null);

/** The query behind the answer on show, which the editor may have moved on from. */
let selection: Selection | undefined;

/** Whether that query may list ships by their ids. */
export const readsShips = () =>
  /\b(ships|fleet|voxels|lineage)\b/i.test(selection?.query.text ?? script.peek());

export const result = computed(() => reply.value?.results.at(-1));

/** The markers that the script reads. They are its context. */
export const markers = computed(() => {
  const wanted = wantedNames(script.value);
  return Object.fromEntries(Object.entries(placed.value).filter(([name]) => wanted.includes(name)));
});

export const unplacedNames = computed(() =>
  wantedNames(script.value).filter((name) => !(name in placed.value)),
);

/** The rows of the answer that have a place, scored by a column `score`, or else by their order. */
export const chosen = computed(() => {
  const { columns = [], rows = [] } = result.value ?? {};
  const [id, score] = [columns.indexOf("id"), columns.indexOf("score")];
  const number = (cell: unknown) => (typeof cell === "number" ? cell : null);
  return rows.flatMap((row, rank) => {
    const position = row.find(isPoint) as Point | undefined;
    return position ? [{ id: number(row[id]), position, score: number(row[score]) ?? -rank }] : [];
  });
});

export async function loadWorld(): Promise<void> {
  const [found] = await select<{ map: WorldMap | null; names: string[] }>(
    sql`SELECT worldMap() AS map, (SELECT list(name) FROM worlds) AS names`,
  );
  worlds.value = found?.names ?? [];
  const world = found?.map ?? null;
  if (JSON.stringify(world) === JSON.stringify(map.value)) return;
  // Markers keep their places over a reload, but not from one level to another.
  const isAnother = map.value !== null && map.value.name !== world?.name;
  map.value = world;
  for (const [name, point] of Object.entries(markers.value)) {
    if (world && (isAnother || !isOn(world, point))) place(name);
  }
  startFollowing();
}

/** Markers are set out by the golden ratio, which keeps any number of them apart. */
export function place(name: string): void {
  const along = (0.4 + 0.382 * wantedNames(script.value).indexOf(name)) % 1;
  const point = map.value ? openSpot(map.value, along) : { x: 10 * along - 4, y: 0, z: 0 };
  placed.value = { ...placed.value, [name]: point };
}

export function unplace(name: string): void {
  placed.value = Object.fromEntries(
    Object.entries(placed.value).filter(([other]) => other !== name),
  );
}

export async function runScript(): Promise<void> {
  if (unplacedNames.value.includes("position")) place("position");
  const text = script.value;
  verdict.value = null;
  // A closing comment would swallow a semicolon on its own line.
  const closing = /--.*$/.test(text.trimEnd()) ? "\n;" : ";";
  const closed = text.trimEnd().replace(/;$/, "") + closing;
  await answer(finalSelection(text), () =>
    perform("Run a query", new Sql(closed), { context: markers.value }),
  );
  if (!selection) redraw();
}

/** Shows the last query's answer again, if running it changes nothing. */
export async function resume(): Promise<void> {
  const last = finalSelection(script.value);
  if (!last || reply.value || unplacedNames.value.length > 0) return;
  await answer(last, () => run(last.query, { context: markers.value }));
  failure.value = undefined;
}

async function answer(asked: Selection | undefined, ask: () => Promise<Reply>): Promise<void> {
  try {
    const answered = await ask();
    const hasPoints = answered.results.at(-1)?.rows[0]?.some(isPoint) ?? true;
    const spots = hasPoints && asked?.source ? await candidatesOf(asked.source) : [];
    selection = asked;
    batch(() => {
      reply.value = answered;
      failure.value = undefined;
      candidates.value = spots;
    });
  } catch (thrown) {
    failure.value = Failure.of(thrown);
  }
}

/** A source without ids and positions simply has no candidates to draw. */
async function candidatesOf(source: Sql): Promise<Spot[]> {
  const query = sql`SELECT id, position FROM ${source} LIMIT 20000`;
  const rows = await select<Spot>(query, { context: markers.value }).catch(() => []);
  return rows.filter(({ position }) => isPoint(position));
}

let lastMoved = "";
let following: Promise<void> | undefined;

/** Moves a marker. The answer follows as fast as it can be had, skipping places left behind. */
export function move(name: string, to: Point): void {
  placed.value = { ...placed.value, [name]: to };
  lastMoved = name;
  startFollowing();
}

function startFollowing(): void {
  following ??= follow().finally(() => {
    following = undefined;
  });
}

/** Cells that a marker may climb in one move. */
const CLIMB = 12;

/** A marker is moved as seen from above, so on uneven ground it has yet to find its height. */
async function ground(name: string): Promise<void> {
  const point = placed.value[name];
  if (!point || map.value?.up !== "y") return;
  const query = sql`SELECT snap(${point}, ${CLIMB * map.value.cell}).y AS y`;
  const [found] = await select<{ y: number | null }>(query).catch(() => []);
  const now = placed.value[name];
  if (now && found?.y != null && found.y !== now.y)
    placed.value = { ...placed.value, [name]: { ...now, y: found.y } };
}

async function follow(): Promise<void> {
  for (let answered: unknown; selection && answered !== placed.value; ) {
    await ground(lastMoved);
    answered = placed.value;
    const { query } = selection;
    await answer(selection, () => run(query, { context: markers.value }));
    if (verdict.value) await explain(verdict.value.id);
  }
}

/** Logs the query as it stands where a marker was let go. */
export async function settle(name: string): Promise<void> {
  await following;
  if (selection) note(`Move $.${name}`, sql`${selection.query};`, reply.value);
}

function note(label: string, statement: Sql, answered: Reply | undefined): void {
  record(
    { label, script: statement.text, milliseconds: answered?.milliseconds ?? 0 },
    markers.value,
  );
}

async function explain(id: number, logged = false): Promise<void> {
  if (!selection) return;
  const statement = sql`EXPLAIN WHY ${id} FOR ${selection.query};`;
  try {
    const answered = await run(statement, { context: markers.value });
    verdict.value = { id, result: answered.results.at(-1) };
    if (logged) note(`Ask why about ${id}`, statement, answered);
  } catch (thrown) {
    const { message, hint } = Failure.of(thrown);
    verdict.value = { id, failure: new Failure(message, hint) };
  }
}

export const askWhy = (id: number) => explain(id, true);

export const chooseWorld = (name: string) =>
  attempt(`Use the world ${name}`, sql`USE WORLD ${name};`);

export function importWorld(file: File) {
  const name = file.name.replace(/\.[^.]*$/, "");
  const statements = sql`
    IMPORT $.upload INTO worlds AS ${name};
    USE WORLD ${name};`;
  return attempt(`Import ${file.name}`, statements, { upload: file });
}

export async function loadSample(): Promise<void> {
  if (!(await attempt("Load the sample level", SAMPLE_LEVEL))) return;
  await loadWorld();
  script.value = SAMPLE_QUERY;
  placed.value = SAMPLE_MARKERS;
  await runScript();
}

export function dismiss(): void {
  reply.value = undefined;
}
