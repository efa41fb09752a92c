// The answer drawn in its world, with the candidates that lost and the way to the one in question.

import { useMemo } from "preact/hooks";
import { counted, figure } from "../format";
import { type Look, useAnswer } from "../inquiry";
import type { Point } from "../server";
import { sql } from "../sql";
import { Button, Fault } from "../ui/controls";
import { Account, account, guides } from "./account";
import { candidateQueries, candidatesOf } from "./candidates";
import { loadSample } from "./choice";
import { MOST_POINTS, outlinesIn, spotsIn } from "./drawing";
import { Level, type Stroke } from "./level";
import * as sandbox from "./state";
import { builtIn, MOST_PIECES, type World } from "./world";

/** The most lines of a result that are drawn. */
const MOST_OUTLINES = 1000;

const NONE: Point[] = [];

/** The walk from the first marker to `target`, and the line of sight from each marker. */
async function guidesTo(
  look: Look,
  world: World,
  markers: sandbox.Markers,
  target: Point,
): Promise<Stroke[]> {
  const eyes = Object.values(markers);
  const [found] = await look.rows<{ path: Point[] | null; sight: boolean[] }>(sql`
    SELECT walkingPath(${markers.position ?? eyes[0] ?? null}, ${target}) AS path,
           ${eyes.map((eye) => sql`isVisible(${eye}, ${target})`)} AS sight`);
  // A map's walls are of any height, so its lines of sight may as well lie on the ground.
  const eye = world.form === "host" || world.form === "map" ? 0 : world.eye;
  const raised = (point: Point) => ({ ...point, [world.up]: point[world.up] + eye });
  const sight = eyes.map(
    (from, place): Stroke => ({
      kind: found?.sight[place] ? "clear" : "blocked",
      points: [from, raised(from), raised(target), target],
    }),
  );
  return found?.path ? [{ kind: "path", points: found.path }, ...sight] : sight;
}

export function Scene() {
  const [outcome, world, column] = [
    sandbox.outcome.value,
    sandbox.world.value,
    sandbox.drawnColumn.value,
  ];
  const { selection, markers = {} } = outcome ?? {};
  const result = sandbox.result.value;
  const chosen = useMemo(() => (result && column ? spotsIn(result, column) : []), [result, column]);
  const outlines = useMemo(() => result?.rows.flat().flatMap(outlinesIn) ?? [], [result]);

  // The candidates of most queries do not move with the markers.
  const sources = selection && column ? candidateQueries(selection.query, column) : [];
  const moving = sources.some(({ text }) => text.includes("$.")) && JSON.stringify(markers);
  const { answer: pool, failure: poolFailure } = useAnswer(
    "Find the candidates",
    selection && column
      ? async (look) => ({ selection, ...(await candidatesOf(look, sources, markers)) })
      : undefined,
    [selection, column, world, moving],
  );
  const candidates = pool?.selection === selection ? pool : undefined;

  const target = sandbox.examined.value ?? chosen[0]?.position;
  const { path, sight } = guides.value;
  const isGuided = world && target && Object.keys(markers).length > 0 && (path || sight);
  const { answer: lines = [], failure: guideFailure } = useAnswer(
    "Find a path",
    isGuided ? (look) => guidesTo(look, world, markers, target) : undefined,
    [world, JSON.stringify([markers, target])],
  );
  const strokes = [
    ...outlines.slice(0, MOST_OUTLINES).map((points): Stroke => ({ kind: "outline", points })),
    ...lines.filter(({ kind }) => (kind === "path" ? path : sight)),
  ];

  const own = builtIn(world);
  const cutShort = (count: number | undefined, most: number, noun: string) =>
    count !== undefined && count > most ? `${counted(most, noun)} of ${figure(count)}` : [];
  const cuts = [
    cutShort(column ? result?.count : 0, MOST_POINTS, "point"),
    candidates?.isCut ? counted(MOST_POINTS, "candidate") : [],
    cutShort(outlines.length, MOST_OUTLINES, "line"),
    cutShort(own?.pieces, MOST_PIECES, "piece"),
  ].flat();
  const failure =
    sandbox.worlds.failure.value ??
    sandbox.worlds.answer.value?.failure ??
    poolFailure ??
    guideFailure;
  const isEmpty = !world && !column && outlines.length === 0;
  return (
    <>
      <Fault failure={failure?.unplaced()} />
      {cuts.length > 0 && (
        <p class="note">Only the first {cuts.join(", and the first ")} are drawn.</p>
      )}
      {isEmpty ? (
        <div class="empty">{sandbox.worlds.answer.value && <Invitation />}</div>
      ) : (
        <Level
          key={own?.name}
          {...{ world, chosen, strokes }}
          candidates={candidates?.points ?? NONE}
          examined={sandbox.examined.value}
          onExamine={(point) => {
            sandbox.examined.value = point;
            if (point) account.value = "why";
          }}
        />
      )}
      {(selection || !isEmpty) && <Account scores={chosen.map(({ score }) => score)} />}
    </>
  );
}

function Invitation() {
  return (
    <>
      <h1>Try a query on a world</h1>
      <p>Points in an answer are drawn here, coloured by score, and ships show as pictures.</p>
      <Button label="Load a sample level" look="primary" acts onClick={loadSample} />
    </>
  );
}
