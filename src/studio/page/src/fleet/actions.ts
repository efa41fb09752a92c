// Everything that the fleet view can do, each as the statements that do it.

import { attempt, notice } from "../activity";
import { counted } from "../format";
import { openShip } from "../navigation";
import { objects } from "../server";
import { redraw } from "../ship/thumbnail";
import { atomically, joined, type Literal, Sql, sql } from "../sql";
import { clearPicks, fleet, picks, steering } from "./state";

/** Enough for a spread of ships to choose from, and still over in about a second. */
const FIRST_GENERATIONS = 2;
const NEWCOMERS = 48;

const CHECKPOINT = sql`ALTER ARCHIVE fleet CHECKPOINT;`;

/** Picks lie in behaviour space, so they mean nothing once its axes change. */
const FORGET_TASTE = sql`
  DROP TABLE IF EXISTS choices;
  DROP MODEL IF EXISTS taste;`;

function builtIn(script: string, settings: Record<string, Literal>): Sql {
  const assignments = Object.entries(settings).map(
    ([name, value]) => sql`SET $.${new Sql(name)} = ${value};`,
  );
  return joined([...assignments, sql`RUN ${`voxyard:${script}.vql`};`], "\n");
}

const undoable = (label: string, ...statements: Sql[]) =>
  attempt(label, atomically(CHECKPOINT, ...statements));

export function growFirstFleet() {
  const { grammar } = steering.value;
  return attempt(
    "Grow a first fleet",
    builtIn("evolve", { grammar, generations: FIRST_GENERATIONS, out: null }),
  );
}

const newcomers = () =>
  sql`INSERT INTO fleet SELECT founder(${steering.value.grammar}) FROM series(1, ${NEWCOMERS});`;

export const addNewcomers = () => undoable("Add new ships", newcomers());

export function reset() {
  clearPicks();
  return undoable("Start over", sql`ALTER ARCHIVE fleet RESET;`, FORGET_TASTE, newcomers());
}

export async function evolvePicks() {
  const { emitter, model, sampling, steps, frozen } = steering.value;
  const chosen = picks.value.map(({ id }) => id);
  if (chosen.length === 0) return;
  await undoable(
    `Evolve ${counted(chosen.length, "bin")}`,
    builtIn("steer", { picks: chosen, emitter, model, sampling, steps, frozen }),
  );
}

/** Many generations with no picks from the user. Cancelling keeps those that are done. */
export function evolveAlone(generations: number) {
  const { grammar, frozen } = steering.value;
  return attempt(
    `Run ${generations} generations`,
    joined([CHECKPOINT, builtIn("evolve", { grammar, generations, frozen, out: null })], "\n"),
  );
}

export async function subdividePicks() {
  const splits = picks.value.map(({ id }) => sql`ALTER ARCHIVE fleet SPLIT BIN ${id};`);
  if (splits.length > 0) await undoable(`Subdivide ${counted(splits.length, "bin")}`, ...splits);
}

export async function undo() {
  if (fleet.value?.archive?.checkpoints) await attempt("Undo", atomically(builtIn("undo", {})));
}

export const alter = (label: string, clause: Sql) =>
  undoable(label, sql`ALTER ARCHIVE fleet ${clause};`);

export function changeAxes(clause: Sql, keepsMeasures: boolean) {
  clearPicks();
  return undoable(
    "Change an axis",
    sql`ALTER ARCHIVE fleet ${clause};`,
    ...(keepsMeasures ? [] : [FORGET_TASTE]),
  );
}

export async function importBlueprints(files: File[]) {
  for (const upload of files) {
    const reply = await attempt(
      `Import ${upload.name}`,
      sql`IMPORT $.upload INTO ships RETURNING id;`,
      { upload },
    );
    const ships = objects<{ id: number }>(reply?.results.at(-1)).map(({ id }) => id);
    if (ships[0] === undefined) return;
    redraw(ships);
    openShip(ships[0]);
    notice.value ??= {
      tone: "done",
      text: `Imported ${counted(ships.length, "ship")} into the hangar.`,
    };
  }
}

export function pin(ship: number, pinned: boolean) {
  return attempt(
    pinned ? "Pin a ship" : "Unpin a ship",
    sql`UPDATE fleet SET pinned = ${pinned} WHERE member = ${ship};`,
  );
}

export function enlist(ship: number) {
  return undoable(
    "Offer a ship to the fleet",
    sql`INSERT INTO fleet (member) SELECT ${ship} RETURNING outcome;`,
  ).then((reply) => {
    const outcome = reply?.results.at(-1)?.rows[0]?.[0];
    if (outcome === "rejected" || outcome === "duplicate") {
      notice.value = {
        tone: "warning",
        text: "The fleet turned it away: its bin holds ships as good or better.",
      };
    }
  });
}
