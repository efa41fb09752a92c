// The sandbox: a query console beside what its answer looks like.

import { useEffect } from "preact/hooks";
import { report, revision } from "../activity";
import { cellText, counted, duration, extent, figure } from "../format";
import { openShip } from "../navigation";
import { type Cell, isShip, type Result } from "../server";
import { Picture, Thumbnail } from "../ship/thumbnail";
import { Editor } from "../ui/code";
import { asNamed, Button, Fault, FileButton, Legend, Select } from "../ui/controls";
import * as sandbox from "./state";
import { World } from "./world";

/** Rows of a result that the table lists, and ships that the gallery draws. */
const LISTED = 200;
const DRAWN = 60;

const VERDICTS: Record<string, string> = { passes: "good", fails: "bad" };

export function SandboxView() {
  useEffect(() => {
    sandbox.loadWorld().then(sandbox.resume, report);
  }, [revision.value]);
  const result = sandbox.result.value;
  const ships = result ? shipsIn(result) : [];
  return (
    <main class="sandbox">
      <Console />
      <section class="pane" aria-label="The answer, drawn">
        {ships.length > 0 ? <Gallery ships={ships} /> : <Scene />}
      </section>
    </main>
  );
}

function Console() {
  const { script, failure, reply, result, markers, unplacedNames, verdict } = sandbox;
  return (
    <section class="pane console" aria-label="Query console">
      <div class="toolbar">
        <Button
          label="Run"
          icon="play"
          look="primary"
          title="Ctrl-Enter"
          acts
          onClick={sandbox.runScript}
        />
        {Object.entries(markers.value).map(([name, point]) => (
          <span key={name} class="chip">
            <code>$.{name}</code> {cellText({ ...point })}
            <Button
              label={`Remove the marker $.${name}`}
              icon="close"
              look="bare"
              onClick={() => sandbox.unplace(name)}
            />
          </span>
        ))}
        {unplacedNames.value.map((name) => (
          <Button
            key={name}
            label={`Place $.${name}`}
            look="quiet"
            title="Make it a point that can be dragged"
            onClick={() => sandbox.place(name)}
          />
        ))}
      </div>
      <Editor
        label="Query"
        language="statements"
        text={script.value}
        faultyLine={failure.value?.place?.line}
        onInput={(text) => {
          script.value = text;
        }}
        onSubmit={sandbox.runScript}
      />
      <Fault failure={failure.value} />
      <div class="toolbar slim" role="status">
        <h2>
          {result.value
            ? counted(result.value.count, "row")
            : reply.value
              ? "Done"
              : "No answer yet"}
        </h2>
        {(result.value?.count ?? 0) > LISTED && (
          <span class="muted">the first {LISTED} are listed</span>
        )}
        <span class="muted end">{reply.value && duration(reply.value.milliseconds)}</span>
      </div>
      <div class="scrolls">
        {result.value && <Table result={result.value} marked={verdict.value?.id} />}
      </div>
    </section>
  );
}

function Table({ result, marked }: { result: Result; marked?: number }) {
  const id = result.columns.indexOf("id");
  const isNumeric = result.columns.map((_, place) =>
    result.rows
      .slice(0, LISTED)
      .every((row) => row[place] === null || typeof row[place] === "number"),
  );
  const verdict = result.columns.indexOf("verdict");
  const classOf = (place: number, cell?: Cell) =>
    [
      isNumeric[place] && "number",
      cell === null && "muted",
      place === verdict && VERDICTS[String(cell)],
    ]
      .filter(Boolean)
      .join(" ");
  const shown = (cell: Cell) =>
    isShip(cell) ? `ship ${cell.$ship ?? "(not stored)"}` : cellText(cell).slice(0, 500);
  return (
    <table>
      <thead>
        <tr>
          {result.columns.map((column, place) => (
            <th key={place} class={classOf(place)}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {result.rows.slice(0, LISTED).map((row, rank) => (
          <tr key={rank} class={marked !== undefined && row[id] === marked ? "marked" : undefined}>
            {row.map((cell, place) => (
              <td key={place} class={classOf(place, cell)}>
                {shown(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Found {
  id: number | null;
  picture?: string;
  caption: string;
}

/** A ship is a cell that holds one, a column `ship` or `member` of ids, or a whole row of `ships`. */
function shipsIn({ columns, rows }: Result): Found[] {
  const column = (name: string) => columns.indexOf(name);
  const isShipRow =
    column("genome") >= 0 ||
    (column("name") >= 0 && column("id") >= 0 && sandbox.chosen.value.length === 0);
  const id =
    [isShipRow ? column("id") : -1, column("member"), column("ship")].find((place) => place >= 0) ??
    -1;
  return rows.slice(0, DRAWN).flatMap((row, rank): Found[] => {
    const caption = cellText(row[column("name")] ?? `row ${rank + 1}`);
    const held = (row as unknown[])
      .filter(isShip)
      .map((cell) => ({ id: cell.$ship, picture: cell.picture, caption }));
    const stored = sandbox.readsShips() && row[id];
    return held.length === 0 && typeof stored === "number" ? [{ id: stored, caption }] : held;
  });
}

function Gallery({ ships }: { ships: Found[] }) {
  return (
    <>
      <div class="toolbar">
        <h2>Ships</h2>
        <Button label="Back to the world" look="quiet" onClick={sandbox.dismiss} />
      </div>
      <div class="gallery scrolls">
        {ships.map(({ id, picture, caption }, place) => (
          <button
            key={place}
            type="button"
            class="card"
            disabled={id === null}
            onClick={() => id !== null && openShip(id)}
          >
            {id === null ? <Picture digits={picture} /> : <Thumbnail ship={id} />}
            <span>{caption}</span>
          </button>
        ))}
      </div>
    </>
  );
}

function Scene() {
  const { map, worlds, chosen, candidates, result } = sandbox;
  const name = map.value?.name ?? "";
  const isEmpty = !map.value && chosen.value.length + candidates.value.length === 0;
  const scored = result.value?.columns.includes("score");
  const [low, high] = scored
    ? extent(chosen.value.map(({ score }) => score)).map(figure)
    : ["last", "first"];
  return (
    <>
      <div class="toolbar">
        {worlds.value.length > 0 && (
          <Select
            label="World"
            value={name}
            options={{ [name]: name || "none", ...asNamed(worlds.value) }}
            onChange={sandbox.chooseWorld}
          />
        )}
        <FileButton label="Import a level" accept=".map,.obj" onFile={sandbox.importWorld} />
        <span class="end" />
        {chosen.value.length > 0 && (
          <Legend label={scored ? "Score" : "Rank"} low={low ?? ""} high={high ?? ""} />
        )}
      </div>
      {isEmpty ? (
        <div class="empty">
          <h1>Try a query on a world</h1>
          <p>Points in an answer are drawn here, coloured by score, and ships show as pictures.</p>
          <Button label="Load a sample level" look="primary" acts onClick={sandbox.loadSample} />
        </div>
      ) : (
        <>
          <World key={name} />
          <Verdict />
        </>
      )}
    </>
  );
}

function Verdict() {
  const verdict = sandbox.verdict.value;
  return (
    <section class="verdict" aria-label="Why a point won or lost">
      <label class="toolbar slim">
        <h2>Why point</h2>
        <input
          type="number"
          placeholder="id"
          value={verdict?.id ?? ""}
          onChange={({ currentTarget: { valueAsNumber } }) =>
            Number.isInteger(valueAsNumber) && sandbox.askWhy(valueAsNumber)
          }
        />
        {!verdict && <span class="muted">Click any point to see why it won or lost.</span>}
      </label>
      <div class="scrolls">
        <Fault failure={verdict?.failure} />
        {verdict?.result && <Table result={verdict.result} />}
      </div>
    </section>
  );
}
