// The sandbox's script, its world, its markers, and the outcome of its last run.

import { batch, computed, signal } from "@preact/signals";
import { announce, perform, report, revision, work } from "../activity";
import { Inquiry, lookAs, orNothing } from "../inquiry";
import { remembered, rememberedHere } from "../remembered";
import { Failure, isPoint, type Point, type Reply } from "../server";
import { redraw } from "../ship/thumbnail";
import { Sql, sql } from "../sql";
import { Drafts } from "../ui/drafts";
import { pointColumns } from "./drawing";
import {
  finalSelection,
  hasDefault,
  onlyReads,
  rehearsed,
  type Selection,
  wantedNames,
} from "./query";
import { SAMPLE_QUERY } from "./sample";
import { builtIn, ground, readWorlds, spotFor, type Worlds } from "./world";

export type Markers = Record<string, Point>;

export interface Outcome {
  /** The script that it came from, which the editor may have moved on from, and its markers. */
  text: string;
  markers: Markers;
  reply?: Reply;
  failure?: Failure;
  /** What follows the markers. A script that has failed or been cancelled has none. */
  selection?: Selection;
  /** Whether this is only what the selection would give, where the markers are now. */
  isRehearsal?: boolean;
}

const FIRST_QUERY =
  "SELECT id, name, blocks(s) AS blocks, mass(s) AS kg\nFROM ships s\nORDER BY blocks DESC\nLIMIT 12;\n";

export const script = remembered("query", FIRST_QUERY);
export const earlier = new Drafts<string>("earlier queries");
export const outcome = signal<Outcome | undefined>(undefined);
export const result = computed(() => outcome.value?.reply?.results.at(-1));
/** The result's columns of points, and the one that is drawn. */
export const pointed = computed(() => (result.value ? pointColumns(result.value) : []));
const preferredColumn = signal("");
export const drawnColumn = computed(
  () => pointed.value.find((column) => column === preferredColumn.value) ?? pointed.value[0],
);
/** The point that the user has asked about. */
export const examined = signal<Point | undefined>(undefined);
/** Counts the runs. */
export const runs = signal(0);
/** Which of its two pictures the answer is shown as, if it has both. */
export const picture = signal<"world" | "ships">("world");
/** The marker that the next click on a floor moves. */
export const held = signal<string | null>(null);

export const worlds = new Inquiry<Worlds>("Read the world");
export const world = computed(() => worlds.answer.value?.inUse);
/** Whether a level is drawn as its cells, and not as its own faces. */
export const asCells = rememberedHere("cells", false);
export const showsMesh = rememberedHere("mesh", true);
const worldName = computed(() => builtIn(world.value)?.name ?? "");

/** Each world keeps its own markers. */
const places = remembered<Record<string, Markers>>("places", {});
const placed = computed(() => places.value[worldName.value] ?? {});

/** A script whose last answer came. Only such a one is tried again after a reload. */
const answered = rememberedHere<string | null>("answered", null);
const following = new Inquiry<Reply>("Follow the markers");
const look = lookAs("Place a marker");

function markersOf(...texts: string[]): Markers {
  const wanted = texts.flatMap(wantedNames);
  return Object.fromEntries(Object.entries(placed.value).filter(([name]) => wanted.includes(name)));
}

/** The markers of the script in the editor, and of the answer on show. */
export const markers = computed(() => markersOf(script.value, outcome.value?.text ?? ""));

export const unplacedNames = computed(() =>
  wantedNames(script.value).filter((name) => !(name in placed.value)),
);

export function put(name: string, point: Point | undefined): void {
  const { [name]: _, ...others } = placed.value;
  const own = point ? { ...placed.value, [name]: point } : others;
  places.value = { ...places.value, [worldName.value]: own };
}

export function drawColumn(column: string): void {
  preferredColumn.value = column;
  examined.value = undefined;
}

/** Puts `text` in the editor, and says whether there was a text of the user's to set aside. */
export function replaceScript(text: string): boolean {
  const former = script.value;
  const isOwn = ![text, FIRST_QUERY, SAMPLE_QUERY].includes(former) && former.trim() !== "";
  if (isOwn) earlier.setAside(former, former);
  script.value = text;
  return isOwn;
}

let loaded = { revision: -1, done: Promise.resolve() };

/** Reads the world, unless it has been read since the last change. `afresh` reads it in any case. */
export function loadWorld(afresh = false): Promise<void> {
  if (afresh || loaded.revision !== revision.value)
    loaded = { revision: revision.value, done: enterWorld().catch(report) };
  return loaded.done;
}

export function showAsCells(on: boolean): Promise<void> {
  asCells.value = on;
  return loadWorld(true);
}

async function enterWorld(): Promise<void> {
  const [carried, before] = [Object.keys(markers.value), worlds.answer.value];
  if (!(await worlds.ask((look) => readWorlds(look, asCells.value)))) return;
  if (builtIn(world.value)) await settle([...new Set([...carried, ...Object.keys(markers.value)])]);
  const choice = (read: Worlds | undefined) => {
    const { name, options } = builtIn(read?.inUse) ?? {};
    return read && JSON.stringify([name, options]);
  };
  if (choice(before) === choice(worlds.answer.value)) return;
  examined.value = undefined;
  if (!outcome.value && answered.value === script.value)
    outcome.value = { text: script.value, markers: {}, selection: finalSelection(script.value) };
  follow();
}

/** Finds a place in the world for each of these markers that has none there, or no ground near it. */
async function settle(names: string[]): Promise<void> {
  for (const [rank, name] of names.entries()) {
    const point = placed.value[name];
    const stays = point && (await ground(look, world.value, point));
    if (!stays) put(name, await spotFor(look, world.value, rank));
  }
}

/** Puts a marker at the point that the connection has under its name, or else on open ground. */
async function addMarker(name: string): Promise<void> {
  const own = look.rows<{ point: unknown }>(sql`SELECT $.${new Sql(name)} AS point`);
  const [{ point } = { point: null }] = (await own.catch(orNothing)) ?? [];
  const rank = Object.keys(markers.value).length;
  put(name, isPoint(point) ? point : await spotFor(look, world.value, rank));
}

/** The answer follows. A script that lacked only its markers runs again, if it changes nothing. */
export async function place(name: string): Promise<void> {
  await addMarker(name).catch(report);
  const { text, failure } = outcome.value ?? {};
  const wasLacking = text === script.value && failure?.message.includes(`$.${name}`);
  if (wasLacking && onlyReads(text)) await runScript();
  else follow();
}

export function unplace(name: string): void {
  put(name, undefined);
  follow();
}

export async function runScript(): Promise<void> {
  if (work.value)
    return announce("warning", `Wait for “${work.value.label}” to end, or cancel it.`);
  const text = script.value;
  following.drop();
  await loadWorld();
  if (unplacedNames.value.includes("position") && !hasDefault(text, "position"))
    await addMarker("position").catch(report);
  const context = markersOf(text);
  const action = { context, onlyReads: onlyReads(text) };
  answered.value = null;
  const ended = await perform("Run a query", new Sql(text), action).then(
    (reply) => ({ reply, selection: finalSelection(text) }),
    (thrown) => ({ failure: Failure.of(thrown) }),
  );
  const before = outcome.value;
  batch(() => {
    outcome.value = { text, markers: context, ...ended };
    if (text !== before?.text) drawColumn("");
    picture.value = pointed.value.length > 0 ? "world" : "ships";
    runs.value += 1;
    if ("reply" in ended) answered.value = text;
    if (!action.onlyReads) redraw();
  });
  if (JSON.stringify(context) !== JSON.stringify(markersOf(text))) follow();
}

/** Where markers have been put, until the ground under each has been found. */
const aims = new Map<string, Point>();
let isFollowing = false;
let isBehind = false;

/** Moves a marker to the ground at `aim`. Where there is none, it stays. */
export function move(name: string, aim: Point): void {
  aims.set(name, aim);
  follow();
}

/** Brings the answer up to the markers as fast as it can be had, skipping places left behind. */
async function follow(): Promise<void> {
  isBehind = true;
  if (isFollowing) return;
  isFollowing = true;
  while (isBehind) {
    isBehind = false;
    for (const [name, aim] of [...aims]) {
      aims.delete(name);
      const landed = await ground(look, world.value, aim).catch(report);
      if (landed) put(name, landed);
    }
    if (!work.value) await rehearse();
  }
  isFollowing = false;
}

async function rehearse(): Promise<void> {
  const last = outcome.value;
  if (!last?.selection) return;
  const { text, selection } = last;
  const markers = markersOf(text);
  answered.value = null;
  following.failure.value = undefined;
  const reply = await following.ask((look) =>
    look.run(rehearsed(selection, selection.query), markers),
  );
  const failure = following.failure.value as Failure | undefined;
  if (outcome.value !== last || !(reply || failure)) return;
  if (reply) answered.value = text;
  outcome.value = failure?.isCancellation
    ? { text, markers, failure: Failure.cancellation() }
    : { text, markers, selection, reply, failure: failure?.unplaced(), isRehearsal: true };
}
