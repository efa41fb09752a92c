// The stored ship on show, and what can be done with it.

import { useEffect, useState } from "preact/hooks";
import { attempt, report } from "../activity";
import { enlist, pin } from "../fleet/actions";
import { fleet } from "../fleet/state";
import { figure } from "../format";
import { view } from "../navigation";
import { bytes, objects, select } from "../server";
import { sql } from "../sql";
import { Button, save } from "../ui/controls";
import { editShip } from "../workshop/state";
import { Preview } from "./preview";
import { Properties, SURVEY, type Survey } from "./properties";
import { editionOf, redraw } from "./thumbnail";

interface Details extends Survey {
  id: number;
  name: string;
  grammar: string | null;
  generation: number | null;
  color: string | null;
}

const SWATCHES = {
  Crimson: "#b03030",
  Amber: "#d9952b",
  Olive: "#66733f",
  Teal: "#2b8a8a",
  Navy: "#2f4f8f",
  Graphite: "#3a3d44",
  White: "#dfe3e8",
};

export function Inspector({ id }: { id: number }) {
  const [ship, setShip] = useState<Details>();
  useEffect(() => {
    const controller = new AbortController();
    const query = sql`
      SELECT id, name, grammar, generation, ${SURVEY},
        (SELECT color FROM voxels WHERE ship = ${id} AND category = 'armor'
         GROUP BY color ORDER BY count(*) DESC LIMIT 1) AS color
      FROM ships s WHERE id = ${id}`;
    select<Details>(query, { signal: controller.signal }).then(
      ([found]) => setShip(found),
      (thrown) => controller.signal.aborted || report(thrown),
    );
    return () => controller.abort();
  }, [id, editionOf(id)]);
  return (
    <aside class="pane inspector" aria-label="Ship" aria-busy={ship?.id !== id}>
      <div class="toolbar">{ship && <Heading ship={ship} />}</div>
      <Preview glb={ship?.glb} subject={ship?.id} />
      <div class="scrolls">{ship && <Properties survey={ship} />}</div>
      {ship && <Actions ship={ship} />}
    </aside>
  );
}

const memberOf = (ship: Details) => fleet.value?.members.find(({ id }) => id === ship.id);

function Heading({ ship }: { ship: Details }) {
  const member = memberOf(ship);
  const standing = member?.feasible ? `fitness ${figure(member.fitness)}` : "misses a requirement";
  return (
    <>
      <h1 title={ship.name}>{ship.name}</h1>
      <span class="muted tally">
        {member ? standing : ship.grammar ? "in the hangar" : "imported"}
      </span>
      <span class="end" />
      {member && (
        <Button
          label="Pin"
          title="Pin: keep it whatever comes"
          icon="star"
          look="bare"
          pressed={member.pinned}
          acts
          onClick={() => pin(ship.id, !member.pinned)}
        />
      )}
    </>
  );
}

function Actions({ ship }: { ship: Details }) {
  const repaint = async (color: string) => {
    await attempt(
      `Paint ${ship.name}`,
      sql`UPDATE ships s SET ship = paint(s, ${color}) WHERE id = ${ship.id};`,
    );
    redraw([ship.id]);
  };
  const download = async () => {
    const reply = await attempt(
      `Download ${ship.name}`,
      sql`SELECT blueprint(s) AS zip FROM ships s WHERE id = ${ship.id};`,
    );
    for (const { zip } of objects<{ zip: string }>(reply?.results.at(-1)))
      save(`${ship.name}.zip`, bytes(zip));
  };
  const edit = async () => {
    await editShip(ship.id);
    view.value = "workshop";
  };
  return (
    <footer>
      <div class="field swatches">
        <span>Paint</span>
        {Object.entries(SWATCHES).map(([name, color]) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={`Paint it ${name.toLowerCase()}`}
            style={{ background: color }}
            onClick={() => repaint(color)}
          />
        ))}
        <input
          type="color"
          aria-label="Paint it any colour"
          title="Any colour"
          value={ship.color ?? "#808080"}
          onChange={(event) => repaint(event.currentTarget.value)}
        />
      </div>
      <div class="buttons">
        <Button
          label="Download"
          icon="download"
          look="primary"
          title="A zip to unpack into the game's Blueprints folder"
          acts
          onClick={download}
        />
        <Button label="Edit" icon="code" title="Open it in the workshop" onClick={edit} />
        {fleet.value?.archive && !memberOf(ship) && (
          <Button label="Add to fleet" acts onClick={() => enlist(ship.id)} />
        )}
      </div>
    </footer>
  );
}
