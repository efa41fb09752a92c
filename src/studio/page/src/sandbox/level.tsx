// The world in three dimensions, with a query's points, its lines and its markers.

import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { extent, figure, heat, share } from "../format";
import type { Point } from "../server";
import { Segments, Toggle } from "../ui/controls";
import { arrowOf } from "../ui/hooks";
import { useViewport } from "../ui/viewport";
import { ANGLES, Diorama, type Pixel } from "./diorama";
import type { Spot } from "./drawing";
import { overlayOf } from "./overlay";
import { asCells, held, markers, move, runs, showAsCells, showsMesh } from "./state";
import { terrainOf } from "./terrain";
import { builtIn, type World } from "./world";

/** A line through points, drawn over everything. The style sheet gives each kind its look. */
export interface Stroke {
  kind: "outline" | "path" | "clear" | "blocked";
  points: Point[];
}

interface LevelProps {
  world: World | undefined;
  chosen: Spot[];
  candidates: Point[];
  strokes: Stroke[];
  examined: Point | undefined;
  onExamine: (point: Point | undefined) => unknown;
}

const VIEWS = { tilted: "Tilted", above: "From above" };
/** How far a press may stray and still be a click, in pixels. */
const STRAY = 4;
/** The widths of dots, in pixels. */
const SIZES = { chosen: 11, best: 16 };
const CANDIDATE = { color: "#e4e8ef", size: 6 };

export function Level({ world, chosen, candidates, strokes, examined, onExamine }: LevelProps) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const {
    canvas,
    viewport: diorama,
    lacksWebGl,
  } = useViewport((canvas) => new Diorama(canvas, () => redraw(0)));
  const [own, up] = [builtIn(world), world?.up ?? "z"];
  const [view, setView] = useState<keyof typeof VIEWS>("tilted");
  const [cut, setCut] = useState(own?.deck === undefined ? Infinity : own.deck + 1);
  const isShown = (point: Point) => point[up] < cut;
  const spots = chosen.map(({ position }) => position);

  useLayoutEffect(
    () => diorama?.setTerrain(world, own && terrainOf(own, cut)),
    [diorama, world, cut],
  );
  useLayoutEffect(
    () => diorama?.setOverlay(own && overlayOf(own, cut, showsMesh.value)),
    [diorama, world, cut, showsMesh.value],
  );
  useLayoutEffect(() => {
    const [low, high] = extent(chosen.map(({ score }) => score));
    const losers = candidates.filter(isShown).map((position) => ({ position, ...CANDIDATE }));
    const winners = chosen.map(({ position, score }, rank) => ({
      position,
      color: heat(share(score, low, high)),
      size: rank === 0 ? SIZES.best : SIZES.chosen,
    }));
    diorama?.setDots(losers, winners.filter(({ position }) => isShown(position)).reverse());
  }, [diorama, chosen, candidates, cut]);
  // Without terrain the frame follows the points, but it must hold still while a marker moves.
  useLayoutEffect(() => {
    const outlined = strokes.flatMap(({ points }) => points);
    diorama?.lookAt(
      [...spots, ...candidates, ...outlined, ...Object.values(markers.value)],
      ANGLES[view],
    );
  }, [diorama, view, own ? up : `${runs.value} ${candidates.length > 0}`]);

  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => {
    const { x = 0, y = 0 } = canvas.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x, y: clientY - y };
  };
  // A marker goes to the centre of a cell, or without cells to a round number.
  const step = own?.cell ?? 10 ** Math.ceil(Math.log10(diorama?.pixelSize() ?? 1));
  const aim = (name: string, { x, y, z }: Point) => {
    const round = (value: number) => +(Math.round(value / step) * step).toPrecision(9);
    move(name, { x: round(x), y: round(y), z: round(z) });
  };
  const drop = (name: string, event: MouseEvent) => {
    const from = markers.value[name];
    const to = from && diorama?.under(pixelOf(event), from);
    if (to) aim(name, to);
  };
  const nudge = (name: string, from: Point, event: KeyboardEvent) => {
    const arrow = arrowOf(event);
    if (!arrow) return;
    const [along, away] =
      up === "y" ? (["z", -1] as const) : (["y", own?.form === "map" ? -1 : 1] as const);
    aim(name, {
      ...from,
      x: from.x + arrow.right * step,
      [along]: from[along] + away * arrow.up * step,
    });
  };

  const pressed = useRef<Pixel>({ x: 0, y: 0 });
  const press = (event: MouseEvent) => {
    pressed.current = pixelOf(event);
  };
  const hasStrayed = (event: MouseEvent) => {
    const { x, y } = pixelOf(event);
    return Math.hypot(x - pressed.current.x, y - pressed.current.y) >= STRAY;
  };
  const click = (event: MouseEvent) => {
    if (hasStrayed(event)) return;
    if (held.value) drop(held.value, event);
    else onExamine(diorama?.pick(pixelOf(event), [...spots, ...candidates].filter(isShown)));
    held.value = null;
  };

  const [floor = 0, ceiling = 0] = [own?.bounds.low[up], own?.bounds.high[up]];
  const ring = examined && diorama?.onScreen(examined);
  return (
    <div class="world">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The world. Arrow keys turn it; plus and minus zoom."
        onPointerDown={press}
        onClick={click}
        onKeyDown={(event) => diorama?.steer(event)}
      />
      {lacksWebGl && <p class="muted">This browser has no WebGL, which the world needs.</p>}
      {diorama && (
        <svg aria-hidden="true">
          {strokes.map(({ kind, points }, place) => {
            const pixels = points.map((point) => diorama.onScreen(point));
            return (
              <polyline
                key={place}
                class={kind}
                points={pixels.map(({ x, y }) => `${x},${y}`).join(" ")}
              />
            );
          })}
          {ring && <circle class="examined" cx={ring.x} cy={ring.y} r={11} />}
        </svg>
      )}
      {diorama &&
        Object.entries(markers.value).map(([name, point]) => {
          const { x, y } = diorama.onScreen(point);
          return (
            <button
              key={name}
              type="button"
              class={name === "position" ? "marker own" : "marker"}
              title="Drag it, use the arrow keys, or click it and then a floor"
              aria-pressed={held.value === name}
              style={{ left: `${x}px`, top: `${y}px` }}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                press(event);
              }}
              onPointerMove={(event) => {
                if (!event.currentTarget.hasPointerCapture(event.pointerId) || !hasStrayed(event))
                  return;
                // Once dragged, it is not clicked, even if it comes back to where it was.
                pressed.current = { x: Infinity, y: Infinity };
                drop(name, event);
              }}
              onClick={(event) => {
                if (event.detail === 0 || !hasStrayed(event))
                  held.value = held.value === name ? null : name;
              }}
              onKeyDown={(event) => nudge(name, point, event)}
            >
              <span>$.{name}</span>
            </button>
          );
        })}
      {held.value && <p class="caption">Click a floor to put $.{held.value} there.</p>}
      <div class="tools">
        <Segments label="Angle" value={view} options={VIEWS} onChange={setView} />
        {own?.form === "level" && (
          <Toggle label="Cells" on={asCells.value} onChange={showAsCells} />
        )}
        {own?.form === "mesh" && (
          <Toggle
            label="Navigation mesh"
            on={showsMesh.value}
            onChange={(on) => {
              showsMesh.value = on;
            }}
          />
        )}
        {own && own.form !== "map" && (
          <label>
            Up to
            <input
              type="range"
              aria-label="Show the world up to this height"
              min={floor + own.cell / 2}
              max={ceiling + own.cell / 2}
              step={own.cell}
              value={Math.min(cut, ceiling + own.cell / 2)}
              onInput={({ currentTarget: { valueAsNumber } }) =>
                setCut(valueAsNumber > ceiling ? Infinity : valueAsNumber)
              }
            />
            <output>{Number.isFinite(cut) ? figure(cut) : "top"}</output>
          </label>
        )}
      </div>
    </div>
  );
}
