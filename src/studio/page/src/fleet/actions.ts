// Everything that the fleet view can do, each as the statements that do it.

import { attempt, notice } from "../activity";
import { counted } from "../format";
import { openShip } from "../navigation";
import { objects } from "../server";
import { atomically, joined, type Literal, Sql, sql } from "../sql";
import { ANY_SIZE, depthClause, sizeClause } from "./definition";
import { type Archive, clearPicks, fleet, fleetClass, picks, steering } from "./state";

/** Enough for a spread of ships to choose from, and still over in about a second. */
const FIRST_GENERATIONS = 2;
const NEWCOMERS = 48;

/** Ships bred in a generation: from a pick, which the user waits for, and from the whole fleet. */
const CHILDREN_OF_A_PICK = 8;
const CHILDREN_OF_ALL = 24;

const CHECKPOINT = sql`ALTER ARCHIVE fleet CHECKPOINT;`;

/** Picks lie in behaviour space, so they mean nothing once its axes change. */
const FORGET_TASTE = sql`
  DROP TABLE IF EXISTS choices;
  DROP MODEL IF EXISTS taste;`;

function setting(settings: Record<string, Literal>): Sql {
  const assignments = Object.entries(settings).map(
    ([name, value]) => sql`SET $.${new Sql(name)} = ${value};`,
  );
  return joined(assignments, " ");
}

const undoable = (label: string, ...statements: Sql[]) =>
  attempt(label, atomically(CHECKPOINT, ...statements));

const founding = (grammar: string) => sql`
  ${setting({ grammar, generations: FIRST_GENERATIONS, frozen: [], out: null })}
  RUN 'voxyard:evolve.vql';`;

export const growFirstFleet = (grammar: string) => attempt("Grow a first fleet", founding(grammar));

function newcomers(): Sql {
  const grammar = fleetClass.value;
  const ship = fleet.value?.isEvolved ? sql`founder(${grammar})` : sql`grow(${grammar})`;
  return sql`INSERT INTO fleet SELECT ${ship} FROM series(1, ${NEWCOMERS});`;
}

export const addNewcomers = () => undoable("Add new ships", newcomers());

/** Another class needs axes and sizes of its own, and cannot breed with the pinned ships. */
export function startOver(archive: Archive, grammar: string) {
  clearPicks();
  const emptying = [sql`ALTER ARCHIVE fleet RESET;`, FORGET_TASTE];
  if (grammar === fleetClass.value) return undoable("Start over", ...emptying, newcomers());
  const retiring = sql`
    INSERT INTO ships SELECT s FROM fleet f JOIN ships s ON s.id = f.member WHERE f.pinned;
    UPDATE fleet SET pinned = false;`;
  const anySize = sql`ALTER ARCHIVE fleet ${sizeClause(archive, ANY_SIZE)};`;
  return undoable(`Start over with ${grammar}`, retiring, ...emptying, anySize, founding(grammar));
}

export async function evolvePicks() {
  const chosen = picks.value.map(({ id }) => id);
  if (chosen.length === 0) return;
  await undoable(
    `Evolve ${counted(chosen.length, "bin")}`,
    setting({ picks: chosen, children: CHILDREN_OF_A_PICK, ...steering.value }),
    sql`RUN 'voxyard:steer.vql';`,
  );
}

/** Many generations with no picks from the user. Cancelling keeps those that are done. */
export function evolveAlone(generations: number) {
  const script = sql`
    ${CHECKPOINT}
    ${setting({ children: CHILDREN_OF_ALL, frozen: steering.value.frozen })}
    REPEAT ${generations} TIMES DO
      SET $.bins = (SELECT list(DISTINCT bin) FROM fleet);
      RUN 'voxyard:breed.vql';
    END;`;
  return attempt(`Run ${generations} generations`, script);
}

export async function subdividePicks() {
  const archive = fleet.value?.archive;
  if (!archive || picks.value.length === 0) return;
  const depth = 1 + Math.max(...picks.value.map(({ depth }) => depth));
  await undoable(
    `Subdivide ${counted(picks.value.length, "bin")}`,
    ...(depth > archive.subdivide
      ? [sql`ALTER ARCHIVE fleet ${depthClause(archive, depth)};`]
      : []),
    ...picks.value.map(({ id }) => sql`ALTER ARCHIVE fleet SPLIT BIN ${id};`),
  );
}

export async function undo() {
  if (fleet.value?.archive?.checkpoints) await attempt("Undo", sql`RUN 'voxyard:undo.vql';`);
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
    const script = sql`
      SET $.newest = (SELECT coalesce(max(id), 0) FROM ships);
      IMPORT $.upload INTO ships;
      SELECT id FROM ships WHERE id > $.newest ORDER BY id;`;
    const reply = await attempt(`Import ${upload.name}`, script, { upload });
    if (!reply) return;
    const ships = objects<{ id: number }>(reply.results.at(-1));
    if (ships[0]) openShip(ships[0].id);
    notice.value ??= ships[0]
      ? { tone: "done", text: `Imported ${counted(ships.length, "ship")} into the hangar.` }
      : { tone: "warning", text: `${upload.name} has been imported already.` };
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
