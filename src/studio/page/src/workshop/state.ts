// The workshop's draft: a ship's two strings, its finish, and the grammar that grows it.

import { batch, computed, signal } from "@preact/signals";
import { announce, attempt, perform, report } from "../activity";
import { fleet, fleetClass, USUAL_WISHES } from "../fleet/state";
import { Inquiry, lookAs, orNothing } from "../inquiry";
import { openShip } from "../navigation";
import { remembered, rememberedHere } from "../remembered";
import { type Cell, Failure, lastRows, run } from "../server";
import type { Specimen } from "../ship/examination";
import { baseColor, HULLS, SCHEMES } from "../ship/finish";
import { SURVEY } from "../ship/properties";
import { type Sql, sql } from "../sql";
import { Drafts } from "../ui/drafts";

export const SHEETS = {
  genome: "High-level string",
  turtle: "Low-level string",
  grammar: "Grammar",
};
export type Sheet = keyof typeof SHEETS;

interface Draft {
  /** The grammar's name. */
  name: string;
  /** The grammar's text, if that is not the stored one. */
  grammar: string | null;
  genome: string;
  turtle: string;
  /** The string that the ship is grown from: the one edited last. */
  lead: "genome" | "turtle";
  /** Whether either string has been typed in since the ship was opened or kept. */
  isTyped: boolean;
  /** What a ship of the high-level string is given. The low-level one spells out its own. */
  hull: Cell;
  color: Cell;
  /** The options of `outfit`, if it is given that too. */
  mission?: Cell;
}

/** What says which ship is grown. */
type Recipe = Omit<Draft, "grammar" | "isTyped">;

/** A pause in typing this long, in milliseconds, regrows the ship. */
const TYPING_PAUSE = 400;

export const sheet = rememberedHere<Sheet>("sheet", "genome");
export const draft = remembered<Draft>("draft", {
  name: "",
  grammar: null,
  genome: "",
  turtle: "",
  lead: "genome",
  isTyped: false,
  hull: USUAL_WISHES.hull,
  color: USUAL_WISHES.color,
});
export const earlier = new Drafts<Draft>("earlier drafts");
export const stored = signal<{ name: string; source: string | null }[]>([]);
/** The last ship that grew, and why the present text gives none. */
export const growth = new Inquiry<Specimen & { turtle: string }>("Grow a ship");
export const grammarFault = signal<Failure | undefined>(undefined);
/** Counts the ships begun afresh, for each of which the camera moves. */
export const subject = signal(0);

const storedText = (name: string) => stored.value.find((known) => known.name === name)?.source;

export const grammarText = computed(
  () => draft.value.grammar ?? storedText(draft.value.name) ?? "",
);

const look = lookAs("Open the workshop");
let typing = 0;

function change(changed: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changed };
}

function setAside(): void {
  const { name, grammar, isTyped, lead } = draft.value;
  const what = [grammar !== null && "grammar", isTyped && draft.value[lead]].filter(Boolean);
  earlier.setAside(`${name}: ${what.join(", ")}`, draft.value);
}

/** Begins another ship. Unsaved text that has no place in it goes among the earlier drafts. */
function begin(next: Partial<Draft> & Pick<Draft, "name">): Promise<unknown> {
  const { name, grammar, isTyped } = draft.value;
  const kept = next.grammar ?? (next.name === name ? grammar : null);
  if (isTyped || (grammar !== null && kept !== grammar)) {
    setAside();
    announce("done", "Your unsaved text is under Earlier drafts.");
  }
  batch(() => {
    change({ isTyped: false, ...next, grammar: kept });
    grammarFault.value = undefined;
    growth.answer.value = undefined;
    subject.value += 1;
  });
  return regrow();
}

export function restore(former: Draft): Promise<unknown> {
  sheet.value = former.isTyped ? former.lead : "grammar";
  return begin(former);
}

/** A genome with each module on a line of its own. */
const spread = (genome: string) => genome.replaceAll(" | ", "\n| ");

async function loadGrammars(): Promise<void> {
  stored.value = await look.rows(sql`SELECT name, source FROM grammars ORDER BY name`);
}

let opening: Promise<void> | undefined;

/** Reads the grammars and grows the draft, or a first ship. Callers at the same time share that. */
export function openWorkshop(): Promise<void> {
  const open = async () => {
    await loadGrammars();
    const { name, grammar, isTyped } = draft.value;
    if (isTyped || grammar !== null || storedText(name) !== undefined) await regrow();
    else await growAtRandom(fleetClass.value);
  };
  opening ??= open()
    .catch(report)
    .then(() => {
      opening = undefined;
    });
  return opening;
}

/** A low-level string is read with the grid size of its grammar. */
function classOfSize(isSmall: boolean): string {
  const fits = stored.value.filter(
    ({ source }) => /^\s*grid\s+small\b/m.test(source ?? "") === isSmall,
  );
  const names = fits.filter(({ source }) => source !== null).map(({ name }) => name);
  return names.find((name) => name === fleetClass.value) ?? names[0] ?? fleetClass.value;
}

interface Original extends Record<"grammar" | "genome" | "color", string | null> {
  turtle: string;
  hull: Cell;
  isSmall: boolean;
}

async function gives(recipe: Recipe, turtle: string): Promise<boolean> {
  const query = sql`SELECT turtle(s) AS turtle FROM ${grown(recipe)}`;
  return (await look.rows<{ turtle: string }>(query).catch(orNothing))?.[0]?.turtle === turtle;
}

export function usualMission(): Cell {
  const { environment } = fleet.value?.wishes ?? USUAL_WISHES;
  return { environment, quiet: true };
}

/** What the fleet's wishes would outfit a stored ship for, if they say. */
async function missionOf(id: number): Promise<Cell> {
  if (fleet.value?.wishRow?.outfitted === undefined) return null;
  const query = sql`SELECT fleetMission(bare(s)) AS mission FROM ships s WHERE id = ${id}`;
  return (await look.rows<{ mission: Cell }>(query))[0]?.mission ?? null;
}

export async function editShip(id: number): Promise<void> {
  await loadGrammars();
  const hulls = [fleet.value?.wishes?.hull ?? USUAL_WISHES.hull, ...Object.keys(HULLS)];
  const [ship] = await look.rows<Original>(sql`
    SELECT grammar, iif(genome NOT GLOB '{*', genome) AS genome, turtle(s) AS turtle,
           gridSize(s) < 1 AS isSmall, ${baseColor(id)} AS color,
           iif(genome NOT GLOB '{*', (SELECT value FROM each(${hulls})
               WHERE blocks(hull(s, value)) = blocks(s) ORDER BY id LIMIT 1)) AS hull
    FROM ships s WHERE id = ${id}`);
  if (!ship) return;
  const { turtle, hull } = ship;
  const color =
    Object.entries(SCHEMES).find(([, [base]]) => base === ship.color)?.[0] ?? ship.color;
  const name = ship.grammar ?? classOfSize(ship.isSmall);
  const spelt: Recipe = {
    name,
    genome: spread(ship.genome ?? ""),
    turtle,
    hull,
    color,
    mission: null,
    lead: "turtle",
  };
  // The high-level string leads only if, outfitted and painted or not, it gives this very ship.
  const missions = new Set([ship.genome && (await missionOf(id)), null, usualMission()]);
  const guesses = [...missions].flatMap((mission) =>
    [color, null].map((color): Recipe => ({ ...spelt, mission, color, lead: "genome" })),
  );
  let recipe = spelt;
  for (const guess of ship.genome ? guesses : []) {
    if (recipe === spelt && (await gives(guess, turtle))) recipe = guess;
  }
  sheet.value = recipe.lead;
  begin(recipe);
  if (ship.grammar === null)
    announce("warning", "This is a copy of the main grid's blocks, without their settings.");
}

export function type(text: string): void {
  const { name, lead, isTyped } = draft.value;
  if (sheet.value === "grammar") {
    grammarFault.value = undefined;
    change({ grammar: text === storedText(name) ? null : text });
    return;
  }
  // The low-level string is about to be written afresh from the high-level one.
  if (sheet.value === "genome" && lead === "turtle" && isTyped) setAside();
  change({ [sheet.value]: text, lead: sheet.value, isTyped: true });
  growth.drop();
  growth.failure.value = undefined;
  clearTimeout(typing);
  typing = window.setTimeout(regrow, TYPING_PAUSE);
}

export function refinish(
  finish: Partial<Pick<Draft, "hull" | "color" | "mission">>,
): Promise<unknown> {
  change(finish);
  return regrow();
}

/** A source of one row, in which the draft's ship is `s`. */
function grown(draft: Recipe): Sql {
  const { name, lead, hull, color, mission } = draft;
  let ship = sql`grow(${name}, ${draft[lead]})`;
  if (lead === "genome" && mission) ship = sql`outfit(${ship}, ${mission})`;
  if (lead === "genome" && hull !== null) ship = sql`hull(${ship}, ${hull})`;
  if (lead === "genome" && color !== null) ship = sql`paint(${ship}, ${color})`;
  return sql`(SELECT ${ship} AS s)`;
}

/** Grows the draft as it stands, and brings the low-level string into line. */
export async function regrow(): Promise<Specimen | undefined> {
  clearTimeout(typing);
  const [{ lead }, source] = [draft.value, grown(draft.value)];
  const ship = await growth.ask(async (look) => {
    const query = sql`SELECT turtle(s) AS turtle, ${SURVEY} FROM ${source}`;
    const [found] = await look.rows<Specimen & { turtle: string }>(query);
    if (!found) throw new Failure("nothing grew");
    return { ...found, source };
  });
  if (ship && lead === "genome") change({ turtle: ship.turtle });
  return ship;
}

export async function growAtRandom(name: string): Promise<void> {
  const { environment } = fleet.value?.wishes ?? USUAL_WISHES;
  const query = sql`SELECT genome(grow(${name}, ${{ environment }})) AS genome;`;
  const reply = await attempt("Grow a random ship", query, { onlyReads: true });
  const [ship] = lastRows<{ genome: string }>(reply);
  const { hull, color } = draft.value.lead === "genome" ? draft.value : USUAL_WISHES;
  const mission = draft.value.mission ? usualMission() : null;
  if (ship)
    await begin({ name, genome: spread(ship.genome), lead: "genome", hull, color, mission });
}

export async function saveGrammar(): Promise<void> {
  const { name, grammar } = draft.value;
  if (grammar === null) return;
  const isNew = storedText(name) === undefined;
  const statement = isNew
    ? sql`INSERT INTO grammars (name, source) VALUES (${name}, ${grammar});`
    : sql`UPDATE grammars SET source = ${grammar} WHERE name = ${name};`;
  try {
    await perform(`Save the grammar ${name}`, statement);
    await loadGrammars();
  } catch (thrown) {
    const failure = Failure.of(thrown);
    if (draft.value.grammar !== grammar) return report(failure);
    grammarFault.value = failure.place?.file === "query" ? failure.unplaced() : failure;
    return;
  }
  if (draft.value.grammar === grammar) change({ grammar: null });
  // A string that the user has typed stays, even if the new grammar finds fault with it.
  await regrow();
  if (growth.failure.value && !draft.value.isTyped) await growAtRandom(name);
  announce("done", `Saved the grammar ${name}.`);
}

/** The file opens in the editor first, so that a fault can be mended where it is shown. */
export async function uploadGrammar(upload: File): Promise<void> {
  const query = sql`SELECT $.upload AS source, $.warning AS warning`;
  await openWorkshop();
  const reply = await run(query, { label: `Read ${upload.name}`, upload, asText: true }).catch(
    report,
  );
  const [read] = lastRows<{ source: string; warning: string | null }>(reply);
  if (!read) return;
  const stem = upload.name.replace(/^.*\/|\.[^.]*$/g, "");
  const known = stored.value.find(({ name }) => name.toLowerCase() === stem.toLowerCase());
  sheet.value = "grammar";
  const ship = known?.name === draft.value.name ? {} : ({ genome: "", lead: "genome" } as const);
  await begin({ name: known?.name ?? stem, grammar: read.source.replace(/\r\n?/g, "\n"), ...ship });
  if (known) announce("warning", `There is a class ${known.name} already. Save replaces it.`);
  else await saveGrammar();
  if (read.warning) announce("warning", read.warning);
}

/** Stores the ship of the text as it stands, which may be ahead of the ship on show. */
export async function keep(): Promise<void> {
  const ship = await regrow();
  const hindrance = growth.failure.value ? "gives no ship" : "changed as the ship grew";
  if (!ship) return announce("error", `Nothing was kept, since the text ${hindrance}.`);
  const kept = draft.value;
  const statement = sql`INSERT INTO ships SELECT s FROM ${ship.source} RETURNING id;`;
  const [row] = lastRows<{ id: number }>(await attempt("Keep a ship", statement));
  if (!row) return;
  if (draft.value === kept) change({ isTyped: false });
  openShip(row.id);
}
