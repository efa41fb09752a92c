// The fleet view: settings, the archive's map with its shelf, and the ship on show.

import { useEffect } from "preact/hooks";
import { revision, work } from "../activity";
import { counted, figure } from "../format";
import { shownShip } from "../navigation";
import { remembered } from "../remembered";
import { Inspector } from "../ship/inspector";
import { asNamed, Button, Legend, Segments } from "../ui/controls";
import { evolveAlone, evolvePicks, growFirstFleet, subdividePicks, undo } from "./actions";
import { ArchiveMap, LOOKS, type Look, rangeOf } from "./map";
import { Settings } from "./settings";
import { Shelf } from "./shelf";
import {
  type Archive,
  clearPicks,
  type Fleet,
  fleet,
  loadFleet,
  picks,
  steer,
  steering,
} from "./state";

const UNATTENDED_GENERATIONS = 50;

const look = remembered<Look>("look", "ships");

const SHORTCUTS: Record<string, () => unknown> = {
  e: evolvePicks,
  s: subdividePicks,
  u: undo,
  Escape: clearPicks,
};

function onKey(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("select, input:is([type=number], [type=text])");
  if (!isTyping && !work.value && !event.ctrlKey && !event.metaKey && !event.altKey)
    SHORTCUTS[event.key]?.();
}

export function FleetView() {
  useEffect(() => {
    loadFleet();
  }, [revision.value]);
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  if (!fleet.value) return <main />;
  const { archive, hangar } = fleet.value;
  return (
    <main class="fleet">
      {archive && <Settings fleet={fleet.value} archive={archive} />}
      <section class="pane archive" aria-label="Archive">
        {archive ? (
          <Steering fleet={fleet.value} archive={archive} />
        ) : (
          <Welcome fleet={fleet.value} />
        )}
        {(archive || hangar.length > 0) && <Shelf fleet={fleet.value} />}
      </section>
      {shownShip.value !== null && <Inspector id={shownShip.value} />}
    </main>
  );
}

function Steering({ fleet, archive }: { fleet: Fleet; archive: Archive }) {
  const hasLevels = look.value !== "taste" || fleet.bins.some(({ taste }) => taste !== null);
  const [low, high] = rangeOf(fleet.bins, look.value);
  const isPicked = picks.value.length > 0;
  return (
    <>
      <div class="toolbar">
        <Segments
          label="Show"
          value={look.value}
          options={LOOKS}
          onChange={(chosen) => {
            look.value = chosen;
          }}
        />
        <span class="muted tally">
          Generation {archive.generation ?? 0} · {counted(fleet.members.length, "ship")}
        </span>
        <span class="end" />
        {hasLevels ? (
          <Legend label="" low={figure(low)} high={figure(high)} />
        ) : (
          <span class="muted">It learns from your picks.</span>
        )}
      </div>
      <ArchiveMap fleet={fleet} look={look.value} />
      <div class="toolbar actions">
        <Button
          label={isPicked ? `Evolve ${counted(picks.value.length, "bin")}` : "Evolve"}
          icon="play"
          look="primary"
          title="Breed from the picked bins (E)"
          disabled={!isPicked}
          acts
          onClick={evolvePicks}
        />
        <Button
          label="Subdivide"
          icon="split"
          title="Halve the picked bins along each axis (S)"
          disabled={!isPicked}
          acts
          onClick={subdividePicks}
        />
        <Button
          label="Undo"
          icon="undo"
          title="Take back the last step (U)"
          disabled={archive.checkpoints === 0}
          acts
          onClick={undo}
        />
        <span class="muted tally">
          {isPicked ? "Shift-click adds a bin." : "Pick a bin that you like."}
        </span>
        <span class="end" />
        <Button
          label={`Run ${UNATTENDED_GENERATIONS}`}
          icon="dice"
          title={`Evolve the whole fleet for ${UNATTENDED_GENERATIONS} generations`}
          acts
          onClick={() => evolveAlone(UNATTENDED_GENERATIONS)}
        />
      </div>
    </>
  );
}

function Welcome({ fleet }: { fleet: Fleet }) {
  const classes = asNamed(fleet.classes.map(({ name }) => name));
  return (
    <div class="empty">
      <img src="icon.svg" alt="" />
      <h1>Grow a first fleet</h1>
      <p>
        Ships are grown from a grammar and laid out on a map by their shape. Pick the ones you like
        and they breed, while the studio learns your taste.
      </p>
      <Segments
        label="Class"
        value={steering.value.grammar}
        options={classes}
        onChange={(grammar) => steer({ grammar })}
      />
      <Button label="Grow the fleet" icon="play" look="primary" acts onClick={growFirstFleet} />
      <small>Or drop a blueprint of your own anywhere on this page.</small>
    </div>
  );
}
