// The archive as last read from the database, and what the user has chosen on the page.

import { batch, computed, signal } from "@preact/signals";
import { report } from "../activity";
import { shownShip } from "../navigation";
import { remembered, rememberedHere } from "../remembered";
import { objects, run } from "../server";
import { sql } from "../sql";

export interface Axis {
  name: string;
  expression: string;
  low: number;
  high: number;
  bins: number;
}

export interface Archive {
  definition: string;
  generation: number | null;
  axes: Axis[];
  fitness: string;
  require: string[];
  /** How often a bin may be halved. */
  subdivide: number;
  checkpoints: number;
}

export interface Bin {
  id: number;
  depth: number;
  low: number[];
  high: number[];
  members: number;
  best: number | null;
  elite: number | null;
  /** How much the preference model expects the user to like it, once there is a model. */
  taste: number | null;
}

export interface Member {
  id: number;
  name: string;
  grammar: string | null;
  bin: number;
  fitness: number;
  feasible: boolean;
  pinned: boolean;
}

export interface Generation {
  generation: number;
  coverage: number;
  best: number;
  qd_score: number;
}

export interface Fleet {
  /** Absent until a first fleet is grown. */
  archive?: Archive;
  bins: Bin[];
  members: Member[];
  history: Generation[];
  /** Ships outside the archive: imported, or made in the workshop. */
  hangar: { id: number; name: string }[];
  classes: { name: string; modules: string[] }[];
  /** Whether `evolve.vql` made the archive, and so left its evaluators. */
  isEvolved: boolean;
}

/** Points of the progress plots, which are a few hundred pixels wide. */
const PLOTTED = 200;
const HANGAR_SHOWN = 100;

export const fleet = signal<Fleet | undefined>(undefined);
const pickedIds = rememberedHere<number[]>("picks", []);

export const picks = computed(
  () => fleet.value?.bins.filter(({ id }) => pickedIds.value.includes(id)) ?? [],
);

/** The class of the fleet's ships. Ships of two classes cannot breed, so it holds only one. */
export const fleetClass = computed(
  () => fleet.value?.members.find(({ grammar }) => grammar)?.grammar ?? "frigate",
);

export const steering = remembered("steering", {
  emitter: "learning",
  model: "kernel",
  sampling: "thompson",
  steps: 3,
  frozen: [] as string[],
});

export function steer(change: Partial<typeof steering.value>): void {
  steering.value = { ...steering.value, ...change };
}

/** Picks a bin and shows its best ship. With `adding`, the bin joins or leaves the other picks. */
export function pick(bin: Bin, adding: boolean): void {
  const others = picks.value.map(({ id }) => id).filter((id) => id !== bin.id);
  const leaves = adding && others.length < picks.value.length;
  pickedIds.value = leaves ? others : [...(adding ? others : []), bin.id];
  if (!leaves)
    shownShip.value =
      fleet.value?.members.find((member) => member.bin === bin.id)?.id ?? shownShip.value;
}

export function clearPicks(): void {
  pickedIds.value = [];
}

let loads = 0;

export async function loadFleet(): Promise<void> {
  const load = ++loads;
  const loaded = await read().catch(report);
  if (loaded && load === loads) show(loaded);
}

async function read(): Promise<Fleet> {
  const overview = await run(sql`
    SELECT definition, generation, axes, fitness, require, subdivide, checkpoints
    FROM archives WHERE name = 'fleet' AND source = 'ships';
    SELECT name, modules FROM grammars ORDER BY name;
    SELECT name FROM models WHERE name = 'taste';
    SELECT name FROM evaluators WHERE name = 'founder';`);
  const [archives, grammars, models, founders] = overview.results;
  const [archive] = objects<Archive>(archives);
  // A ship with a generation was bred here, and once evicted is stored only for the sake of Undo.
  const outside = archive
    ? sql`WHERE generation IS NULL AND id NOT IN (SELECT member FROM fleet)`
    : sql``;
  const contents = sql`
    SELECT id, depth, low, high, members, best, elite, ${models?.count ? sql`predict('taste', centre)` : null} AS taste
    FROM bins WHERE archive = 'fleet' ORDER BY best NULLS FIRST, id;
    SELECT s.id, s.name, s.grammar, f.bin, f.fitness, f.feasible, f.pinned
    FROM fleet f JOIN ships s ON s.id = f.member ORDER BY f.feasible DESC, f.fitness DESC, s.id;
    SELECT generation, coverage, best, qd_score FROM progress
    WHERE archive = 'fleet' AND (${archive?.generation ?? 0} - generation) % ${Math.ceil(((archive?.generation ?? 0) + 1) / PLOTTED)} = 0
    ORDER BY generation;`;
  const { results } = await run(sql`
    SELECT id, name FROM ships ${outside} ORDER BY id DESC LIMIT ${HANGAR_SHOWN};
    ${archive ? contents : sql``}`);
  return {
    archive,
    classes: objects(grammars),
    isEvolved: Boolean(founders?.count),
    hangar: objects(results[0]),
    bins: objects(results[1]),
    members: objects(results[2]),
    history: objects(results[3]),
  };
}

function show(read: Fleet): void {
  const isShown = ({ id }: { id: number }) => id === shownShip.value;
  const known = [...read.members, ...read.hangar];
  const former = fleet.value?.members.find(isShown);
  const hasGone = !known.some(isShown) && (former || fleet.value?.hangar.some(isShown));
  // A ship that has lost its place gives way to the one that took it.
  const heir = read.members.find(({ bin }) => bin === former?.bin) ?? known[0];
  batch(() => {
    fleet.value = read;
    if (hasGone || shownShip.value === null) shownShip.value = heir?.id ?? null;
  });
}
