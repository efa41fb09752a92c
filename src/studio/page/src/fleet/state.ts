// The archive as last read from the database, and what the user has chosen on the page.

import { batch, computed, signal } from "@preact/signals";
import { Inquiry, type Look } from "../inquiry";
import { shownShip } from "../navigation";
import { remembered, rememberedHere } from "../remembered";
import { type Cell, objects, type Point } from "../server";
import { sql } from "../sql";
import { lens, through } from "./lens";
import { lastStep, type Step } from "./steps";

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
  /** Its bin on the map, and in the archive. They differ under a lens. */
  bin: number;
  home: number;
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

/** What `evolve.vql` remembers of a fleet. */
export type Wishes = {
  grammar: string;
  blocks: number | null;
  color: Cell;
  environment: string;
  hull: Cell;
  pcu: number | null;
  hangar: Point | null;
  cargo: number | null;
  thrusters: string | null;
};

/** The row of `wishes`, which also holds what follows from them. An older fleet has fewer columns. */
export type WishRow = Record<string, Cell>;

/** What the map shows. */
export interface Layout {
  axes: Axis[];
  bins: Bin[];
  /** The fittest first. */
  members: Member[];
}

export interface Fleet extends Layout {
  /** Absent until a first fleet is grown. */
  archive?: Archive;
  /** Absent unless `evolve.vql` made the archive, and so left its evaluators. */
  wishes?: Wishes;
  wishRow?: WishRow;
  /** Whether the map has other axes than the archive. */
  isThroughLens: boolean;
  history: Generation[];
  /** The ships outside the archive, which were imported or made in the workshop: ids, latest first. */
  hangar: number[];
  classes: { name: string; modules: string[] }[];
  hasSteps: boolean;
  /** What Undo would take back. */
  step?: Step;
}

/** Points of the progress plots, which are a few hundred pixels wide. */
const PLOTTED = 200;

export const USUAL_WISHES: Wishes = {
  grammar: "frigate",
  blocks: null,
  color: "arctic",
  environment: "space",
  hull: "trim",
  pcu: null,
  hangar: null,
  cargo: null,
  thrusters: null,
};

function wishesIn(row: WishRow): Wishes {
  const own = Object.entries(row).filter(([column]) => column in USUAL_WISHES);
  return { ...USUAL_WISHES, ...Object.fromEntries(own) };
}

export const fleet = signal<Fleet | undefined>(undefined);
export const reading = new Inquiry<Fleet>("Read the fleet");
const pickedIds = rememberedHere<number[]>("picks", []);

export const picks = computed(
  () => fleet.value?.bins.filter(({ id }) => pickedIds.value.includes(id)) ?? [],
);

/** The class of the fleet's ships. Ships of two classes cannot breed, so it holds only one. */
export const fleetClass = computed(() => {
  const { members = [], wishes = USUAL_WISHES } = fleet.value ?? {};
  return members.find(({ grammar }) => grammar)?.grammar ?? wishes.grammar;
});

export const modules = computed(
  () => fleet.value?.classes.find(({ name }) => name === fleetClass.value)?.modules ?? [],
);

const frozenByClass = remembered<Record<string, string[]>>("frozen", {});

/** Those that the class has today, since its grammar may have changed. */
export const frozen = computed(() =>
  modules.value.filter((module) => frozenByClass.value[fleetClass.value]?.includes(module)),
);

export function freeze(module: string, on: boolean): void {
  const others = frozen.value.filter((other) => other !== module);
  const chosen = on ? [...others, module] : others;
  frozenByClass.value = { ...frozenByClass.value, [fleetClass.value]: chosen };
}

/** The settings of `steer.vql`, and of the generations that run without the user. */
export const steering = remembered("emitter", {
  emitter: "learning",
  model: "kernel",
  sampling: "thompson",
  steps: 3,
});
export const unattended = remembered("unattended", { children: 18, newcomers: 6, fashion: 0.2 });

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

/** Lays the map out by other axes, or with none by the archive's own. */
export function lookThrough(axes: Axis[] | null): void {
  clearPicks();
  lens.value = axes;
}

/** Gives nothing if the fleet cannot be read, or is being read again already. */
export async function loadFleet(): Promise<Fleet | undefined> {
  const loaded = await reading.ask(read);
  if (loaded) show(loaded);
  return loaded;
}

async function read(look: Look): Promise<Fleet> {
  const overview = await look.run(sql`
    SELECT definition, generation, axes, fitness, require, subdivide, checkpoints
    FROM archives WHERE name = 'fleet' AND source = 'ships';
    SELECT name, modules FROM grammars ORDER BY name;
    SELECT EXISTS (SELECT 1 FROM models WHERE name = 'taste') AS hasTaste,
           EXISTS (SELECT 1 FROM evaluators WHERE name = 'misfit') AS isEvolved,
           EXISTS (SELECT 1 FROM tables WHERE name = 'studio_steps') AS hasSteps;`);
  const [archive] = objects<Archive>(overview.results[0]);
  const [{ hasTaste, isEvolved, hasSteps = false } = {}] = objects<Record<string, boolean>>(
    overview.results[2],
  );
  // A ship with a generation was bred here, and once evicted is stored only for the sake of Undo.
  const outside = archive
    ? sql`WHERE generation IS NULL AND id NOT IN (SELECT member FROM fleet)`
    : sql``;
  const generation = archive?.generation ?? 0;
  const contents = sql`
    SELECT id, depth, low, high, members, best, elite, ${hasTaste ? sql`predict('taste', centre)` : null} AS taste
    FROM bins WHERE archive = 'fleet' ORDER BY best NULLS FIRST, id;
    SELECT s.id, s.name, s.grammar, f.bin, f.bin AS home, f.fitness, f.feasible, f.pinned
    FROM fleet f JOIN ships s ON s.id = f.member ORDER BY f.feasible DESC, f.fitness DESC, s.id;
    SELECT generation, coverage, best, qd_score FROM progress
    WHERE archive = 'fleet' AND (${generation} - generation) % ${Math.ceil((generation + 1) / PLOTTED)} = 0
    ORDER BY generation;
    ${isEvolved ? sql`SELECT * FROM wishes;` : sql``}`;
  const { results } = await look.run(sql`
    SELECT list(id ORDER BY id DESC) AS ids FROM ships ${outside};
    ${archive ? contents : sql``}`);
  const own: Layout = {
    axes: archive?.axes ?? [],
    bins: objects(results[1]),
    members: objects(results[2]),
  };
  const seen = archive && lens.value && (await through(look, lens.value, archive, own));
  const [wishRow] = objects<WishRow>(results[4]);
  return {
    ...(seen ?? own),
    archive,
    wishes: wishRow && wishesIn(wishRow),
    wishRow,
    isThroughLens: Boolean(seen),
    history: objects(results[3]),
    hangar: objects<{ ids: number[] | null }>(results[0])[0]?.ids ?? [],
    classes: objects(overview.results[1]),
    hasSteps,
    step: await lastStep(look, hasSteps, archive?.checkpoints ?? 0),
  };
}

function show(read: Fleet): void {
  const known = ({ members, hangar }: Fleet) => [...members.map(({ id }) => id), ...hangar];
  const [shown, before] = [shownShip.value, fleet.value];
  const hasGone =
    shown === null || (before && known(before).includes(shown) && !known(read).includes(shown));
  // A ship that has lost its place gives way to the one that took it.
  const former = before?.members.find(({ id }) => id === shown);
  const heir = former
    ? read.members.find(({ bin }) => bin === former.bin)?.id
    : before && read.hangar[0];
  batch(() => {
    fleet.value = read;
    if (hasGone) shownShip.value = heir ?? known(read)[0] ?? null;
  });
}
