// A ship in three dimensions, with its hull on or off and a cut through it.

import { useEffect, useRef, useState } from "preact/hooks";
import { report } from "../activity";
import { bytes } from "../server";
import { Segments, Toggle } from "../ui/controls";
import { arrowOf } from "../ui/hooks";
import { type CutAxis, Stage } from "./stage";

const CUTS = { y: "Top", x: "Side", z: "Bow" };
const TURN_RADIANS = Math.PI / 18;
const ZOOMS: Record<string, number> = { "+": 0.9, "=": 0.9, "-": 1 / 0.9 };

/** The camera holds still while `subject` stays the same, as through a repaint. */
export function Preview({ glb, subject }: { glb: string | undefined; subject: unknown }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const framed = useRef<unknown>(undefined);
  const [stage, setStage] = useState<Stage | "missing">();
  const [loads, setLoads] = useState(0);
  const [hull, setHull] = useState(true);
  const [axis, setAxis] = useState<CutAxis>("y");
  const [depth, setDepth] = useState(0);
  const ready = stage instanceof Stage ? stage : undefined;

  useEffect(() => {
    if (!canvas.current?.getContext("webgl2", { antialias: true, stencil: true }))
      return setStage("missing");
    const made = new Stage(canvas.current);
    setStage(made);
    return () => made.dispose();
  }, []);
  useEffect(() => {
    if (!ready || !glb) return;
    ready.show(bytes(glb).buffer, framed.current !== subject).then(() => {
      framed.current = subject;
      setLoads((loads) => loads + 1);
    }, report);
  }, [ready, glb]);
  useEffect(() => {
    ready?.showHull(hull);
    ready?.cut(axis, depth);
  }, [ready, loads, hull, axis, depth]);

  const pressed = (event: KeyboardEvent) => {
    const { right = 0, up = 0 } = arrowOf(event) ?? {};
    ready?.orbit(-right * TURN_RADIANS, up * TURN_RADIANS, ZOOMS[event.key] ?? 1);
  };
  return (
    <div class="preview">
      <div class="stage">
        <canvas
          ref={canvas}
          tabIndex={0}
          aria-label="The ship. Arrow keys turn it; plus and minus zoom."
          aria-busy={loads === 0}
          onKeyDown={pressed}
        />
        {stage === "missing" && (
          <p class="muted">This browser has no WebGL, which the preview needs.</p>
        )}
      </div>
      <div class="toolbar slim">
        <Toggle label="Hull" on={hull} onChange={setHull} />
        <label class="cut">
          Cut
          <input
            type="range"
            min={0}
            max={0.95}
            step={0.01}
            value={depth}
            onInput={(event) => setDepth(event.currentTarget.valueAsNumber)}
          />
        </label>
        <Segments label="Cut from" value={axis} options={CUTS} onChange={setAxis} />
      </div>
    </div>
  );
}
