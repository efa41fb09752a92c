// The stored ship on show, and what can be done with it.

import { useEffect, useState } from "preact/hooks";
import { attempt, report } from "../activity";
import { enlist, pin } from "../fleet/actions";
import { objections } from "../fleet/definition";
import { fleet, fleetClass } from "../fleet/state";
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
  source: string | null;
  /** The requirements of the fleet that it misses. */
  missed: string[];
  color: string | null;
}

/** The schemes that `paint` knows, each with its base and its accent. */
const SCHEMES = {
  arctic: ["#d9dee3", "#e06a1f"],
  steel: ["#939eab", "#247ba8"],
  navy: ["#355382", "#e8c54a"],
  olive: ["#66724a", "#ddd5b4"],
  desert: ["#c2a878", "#7a3b24"],
  hazard: ["#e0ac28", "#26282d"],
  crimson: ["#a82c2c", "#e8e2d4"],
  stealth: ["#2b2e35", "#b82f2f"],
};

const memberOf = (ship: { id: number }) => fleet.value?.members.find(({ id }) => id === ship.id);

export function Inspector({ id }: { id: number }) {
  const [ship, setShip] = useState<Details>();
  const archive = fleet.value?.archive;
  const missed =
    archive && memberOf({ id })?.feasible === false ? objections(archive, id) : sql`[]`;
  useEffect(() => {
    let isWanted = true;
    const query = sql`
      SELECT id, name, grammar, source, ${SURVEY}, ${missed} AS missed,
        (SELECT color FROM voxels WHERE ship = ${id} AND category = 'armor'
         GROUP BY color ORDER BY count(*) DESC LIMIT 1) AS color
      FROM ships s WHERE id = ${id}`;
    select<Details>(query).then(([found]) => isWanted && setShip(found), report);
    return () => {
      isWanted = false;
    };
  }, [id, editionOf(id), missed.text]);
  return (
    <aside class="pane inspector" aria-label="Ship" aria-busy={ship?.id !== id}>
      <div class="toolbar">{ship && <Heading ship={ship} />}</div>
      <Preview glb={ship?.glb} subject={ship?.id} />
      <div class="scrolls">{ship && <Properties survey={ship} missed={ship.missed} />}</div>
      {ship && <Actions ship={ship} />}
    </aside>
  );
}

function Heading({ ship }: { ship: Details }) {
  const member = memberOf(ship);
  const standing = member?.feasible ? `fitness ${figure(member.fitness)}` : "misses a requirement";
  return (
    <>
      <h1 title={ship.name}>{ship.name}</h1>
      <span class="muted tally">
        {member ? standing : ship.source === null ? "not in the fleet" : "imported"}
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
  const isKin = ship.grammar === null || ship.grammar === fleetClass.value;
  const canJoin = fleet.value?.archive && isKin && !memberOf(ship);
  return (
    <footer>
      <div class="field swatches">
        <span>Paint</span>
        {Object.entries(SCHEMES).map(([name, [base, accent]]) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={`Paint it ${name}`}
            style={{ background: `linear-gradient(135deg, ${base} 64%, ${accent} 66%)` }}
            onClick={() => repaint(name)}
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
        {canJoin && <Button label="Add to fleet" acts onClick={() => enlist(ship.id)} />}
      </div>
    </footer>
  );
}
