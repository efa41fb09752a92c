// The strip under the map: the ships of a bin, the pinned ones, the hangar, and the run's progress.

import { useEffect, useState } from "preact/hooks";
import { extent, figure, percent, share } from "../format";
import { openShip, shownShip } from "../navigation";
import { Thumbnail } from "../ship/thumbnail";
import { FileButton, Segments } from "../ui/controls";
import { Icon } from "../ui/icons";
import { importBlueprints } from "./actions";
import type { Fleet, Generation, Member } from "./state";

const TABS = { bin: "This bin", pinned: "Pinned", hangar: "Hangar", progress: "Progress" };
type Tab = keyof typeof TABS;

const WHEN_EMPTY = {
  bin: "Click a bin to see all its ships.",
  pinned: "Pin a ship with its star, and no better one will push it out.",
  hangar: "Drop a blueprint (bp.sbc, or its zip) anywhere on the page to import it.",
};

export function Shelf({ fleet }: { fleet: Fleet }) {
  const [tab, setTab] = useState<Tab>("bin");
  const bin = fleet.members.find(({ id }) => id === shownShip.value)?.bin;
  const isInHangar = fleet.hangar.some(({ id }) => id === shownShip.value);
  useEffect(() => {
    setTab((tab) => (isInHangar ? "hangar" : tab === "hangar" ? "bin" : tab));
  }, [isInHangar]);
  const ships = {
    bin: fleet.members.filter((member) => member.bin === bin),
    pinned: fleet.members.filter(({ pinned }) => pinned),
    hangar: fleet.hangar,
  };
  return (
    <section class="shelf" aria-label="Shelf">
      <div class="toolbar slim">
        <Segments label="Shelf" value={tab} options={TABS} onChange={setTab} />
        <span class="end" />
        <FileButton
          label="Import"
          accept=".sbc,.zip,.gz"
          onFile={(file) => importBlueprints([file])}
        />
      </div>
      {tab === "progress" ? (
        <div class="plots">
          <Plot history={fleet.history} of="coverage" label="Coverage" format={percent} />
          <Plot history={fleet.history} of="best" label="Best fitness" format={figure} />
          <Plot history={fleet.history} of="qd_score" label="Summed fitness" format={figure} />
        </div>
      ) : (
        <div class="cards">
          {ships[tab].length === 0 && <p class="muted">{WHEN_EMPTY[tab]}</p>}
          {ships[tab].map((ship) => (
            <Card key={ship.id} ship={ship} />
          ))}
        </div>
      )}
    </section>
  );
}

function Card({ ship }: { ship: Pick<Member, "id" | "name"> & Partial<Member> }) {
  const standing = ship.feasible ? figure(ship.fitness ?? 0) : "unfit";
  return (
    <button
      type="button"
      class="card"
      title={ship.name}
      aria-pressed={ship.id === shownShip.value}
      onClick={() => openShip(ship.id)}
    >
      <Thumbnail ship={ship.id} />
      <span>{ship.name}</span>
      {ship.feasible !== undefined && <b class={ship.feasible ? undefined : "bad"}>{standing}</b>}
      {ship.pinned && <Icon name="star" />}
    </button>
  );
}

interface PlotProps {
  history: Generation[];
  of: Exclude<keyof Generation, "generation">;
  label: string;
  format: (value: number) => string;
}

function Plot({ history, of, label, format }: PlotProps) {
  const [first, last] = extent(history.map(({ generation }) => generation));
  const [low, high] = extent(history.map((row) => row[of]));
  const line = history
    .map(
      (row) =>
        `${100 * share(row.generation, first, last)},${90 - 80 * share(row[of] ?? low, low, high)}`,
    )
    .join(" ");
  return (
    <figure>
      <figcaption>
        {label} <b>{format(history.at(-1)?.[of] ?? 0)}</b>
      </figcaption>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${label} by generation`}
      >
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <small>
        <span>from {format(history[0]?.[of] ?? 0)}</span>
        <span>generation {last}</span>
      </small>
    </figure>
  );
}
