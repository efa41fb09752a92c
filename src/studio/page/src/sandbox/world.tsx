// The world from above, with the query's candidates, its answer and its markers.

import { useMemo, useRef, useState } from "preact/hooks";
import { extent, heat, share } from "../format";
import type { Point } from "../server";
import { arrowOf, useSize } from "../ui/hooks";
import { type Flat, type Frame, flatten, frameOf, moved, outlineOf, type WorldMap } from "./plan";
import {
  askWhy,
  candidates,
  chosen,
  map,
  markers,
  move,
  type Spot,
  settle,
  verdict,
} from "./state";

/** How near a click must come to a point, and how far a press may stray and be a click, in pixels. */
const REACH = 12;
const STRAY = 4;

/** The best rows get a circle each; any further ones share a path. */
const CIRCLES = 600;

export function World() {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const world = map.value;
  const spots: Spot[] = [...chosen.value, ...candidates.value];
  // Without a world the frame follows the points, but must hold still while a marker moves.
  const dragging = useRef(false);
  const held = useRef<Frame | undefined>(undefined);
  if (!dragging.current || !held.current) {
    held.current = frameOf(world, [
      ...spots.map((spot) => spot.position),
      ...Object.values(markers.value),
    ]);
  }
  const frame = held.current;

  const [view, setView] = useState({ zoom: 1, u: 0, v: 0 });
  const scale =
    view.zoom * Math.max(Math.min((width - 32) / frame.width, (height - 32) / frame.height), 1e-9);
  const left = width / 2 - (frame.u + frame.width / 2 + view.u) * scale;
  const top = height / 2 - (frame.v + frame.height / 2 + view.v) * scale;
  const onScreen = (point: Point) => {
    const { u, v } = flatten(point, world);
    return { x: left + u * scale, y: top + v * scale };
  };
  const under = (event: MouseEvent): Flat => {
    const corner = box.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      u: (event.clientX - corner.x - left) / scale,
      v: (event.clientY - corner.y - top) / scale,
    };
  };

  const strayed = useRef(0);
  const pan = (event: PointerEvent) => {
    if (event.buttons !== 1) return;
    strayed.current += Math.hypot(event.movementX, event.movementY);
    if (strayed.current < STRAY) return;
    setView({ ...view, u: view.u - event.movementX / scale, v: view.v - event.movementY / scale });
  };
  const zoom = (event: WheelEvent) => {
    event.preventDefault();
    const zoom = Math.min(Math.max(view.zoom * Math.exp(-event.deltaY / 500), 1), 64);
    const [at, pull] = [under(event), 1 - view.zoom / zoom];
    const u = view.u + (at.u - (width / 2 - left) / scale) * pull;
    const v = view.v + (at.v - (height / 2 - top) / scale) * pull;
    setView(zoom === 1 ? { zoom, u: 0, v: 0 } : { zoom, u, v });
  };
  const release = (event: PointerEvent) => {
    const at = under(event);
    const away = ({ position }: Spot) => {
      const { u, v } = flatten(position, world);
      return Math.hypot(u - at.u, v - at.v) * scale;
    };
    const [nearest] = spots
      .filter((spot) => spot.id !== null && away(spot) < REACH)
      .sort((a, b) => away(a) - away(b));
    if (strayed.current < STRAY && nearest?.id != null) askWhy(nearest.id);
    strayed.current = 0;
  };

  const dots = (some: Spot[]) =>
    some
      .map(({ position }) => onScreen(position))
      .map(({ x, y }) => `M${x} ${y}h0`)
      .join("");
  const [low, high] = extent(chosen.value.map(({ score }) => score));
  const examined = spots.filter(({ id }) => id === verdict.value?.id).slice(0, 1);
  const step = world?.cell ?? 10 ** Math.floor(Math.log10(frame.width / 50));
  const stepped = (value: number, origin: number) =>
    +(origin + Math.round((value - origin) / step) * step).toPrecision(9);
  const corner = world ? flatten(world.origin, world) : { u: 0, v: 0 };

  return (
    <div class="world" ref={box}>
      <svg
        role="img"
        aria-label="The world from above"
        onPointerMove={pan}
        onPointerUp={release}
        onWheel={zoom}
      >
        {world && (
          <g
            transform={`translate(${left + frame.u * scale} ${top + frame.v * scale}) scale(${scale * world.cell})`}
          >
            <Ground map={world} />
          </g>
        )}
        <path class="rejected" d={dots(candidates.value)} />
        <path class="further" d={dots(chosen.value.slice(CIRCLES))} />
        {chosen.value
          .slice(0, CIRCLES)
          .map(({ position, score }, rank) => {
            const { x, y } = onScreen(position);
            return (
              <circle
                key={rank}
                class={rank === 0 ? "best" : "chosen"}
                cx={x}
                cy={y}
                style={{ fill: heat(share(score, low, high)) }}
              />
            );
          })
          .reverse()}
        {examined.map(({ id, position }) => (
          <circle key={id} class="examined" cx={onScreen(position).x} cy={onScreen(position).y} />
        ))}
      </svg>
      {Object.entries(markers.value).map(([name, point]) => {
        const moveTo = ({ u, v }: Flat) =>
          move(name, moved(point, { u: stepped(u, corner.u), v: stepped(v, corner.v) }, world));
        const hold = (on: boolean) => {
          if (dragging.current && !on) settle(name);
          dragging.current = on;
        };
        return (
          <button
            key={name}
            type="button"
            class={name === "position" ? "marker own" : "marker"}
            title="Drag, or use the arrow keys"
            style={{ left: `${onScreen(point).x}px`, top: `${onScreen(point).y}px` }}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              hold(true);
            }}
            onPointerMove={(event) =>
              dragging.current && event.buttons === 1 && moveTo(under(event))
            }
            onLostPointerCapture={() => hold(false)}
            onKeyDown={(event) => {
              const arrow = arrowOf(event);
              if (!arrow) return;
              const { u, v } = flatten(point, world);
              hold(true);
              moveTo({ u: u + arrow.right * step, v: v - arrow.up * step });
            }}
            onKeyUp={() => hold(false)}
          >
            <span>$.{name}</span>
          </button>
        );
      })}
    </div>
  );
}

function Ground({ map }: { map: WorldMap }) {
  const [open, water, solid] = useMemo(
    () => [/\.+/g, /W+/g, /@+/g].map((kind) => outlineOf(map, kind)),
    [map],
  );
  return (
    <>
      <path class="open" d={open} />
      <path class="water" d={water} />
      <path class="solid" d={solid} />
    </>
  );
}
