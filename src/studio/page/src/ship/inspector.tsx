// The stored ship on show, and what can be done with it.

import { announce, report } from "../activity";
import { enlist, pin } from "../fleet/actions";
import { objections } from "../fleet/definition";
import { remove, rename, repaint } from "../fleet/hangar";
import { fleet, fleetClass } from "../fleet/state";
import { figure } from "../format";
import { type Look, lookAs, useAnswer } from "../inquiry";
import { view } from "../navigation";
import { bytes, objects } from "../server";
import { sql } from "../sql";
import { Button, Fault, save, TextInput } from "../ui/controls";
import { editShip } from "../workshop/state";
import { Examination, type Specimen } from "./examination";
import { baseColor, Swatches } from "./finish";
import { SURVEY } from "./properties";
import { editionOf } from "./thumbnail";

interface Details extends Specimen {
  id: number;
  name: string;
  grammar: string | null;
  isImported: boolean;
  isLowLevel: boolean | null;
  color: string | null;
}

const memberOf = (ship: { id: number }) => fleet.value?.members.find(({ id }) => id === ship.id);

export function Inspector({ id }: { id: number }) {
  const archive = fleet.value?.archive;
  const missed =
    archive && memberOf({ id })?.feasible === false ? objections(archive, id) : sql`[]`;
  const ask = async (look: Look): Promise<Details | undefined> => {
    const [found] = await look.rows<Details>(sql`
      SELECT id, name, grammar, source IS NOT NULL AS isImported, genome GLOB '{*' AS isLowLevel,
             ${SURVEY}, ${missed} AS missed, ${baseColor(id)} AS color
      FROM ships s WHERE id = ${id}`);
    return found && { ...found, source: sql`(SELECT s FROM ships s WHERE id = ${id}) s` };
  };
  const inputs = [id, editionOf(id), missed.text, JSON.stringify(fleet.value?.wishes)];
  const { answer: ship, failure } = useAnswer("Inspect a ship", ask, inputs);
  return (
    <aside class="pane inspector" aria-label="Ship" aria-busy={ship?.id !== id}>
      <div class="toolbar">{ship && <Heading ship={ship} />}</div>
      {failure ? (
        <Fault failure={failure.unplaced()} />
      ) : (
        <Examination ship={ship} subject={ship?.id} />
      )}
      {ship && <Actions ship={ship} />}
    </aside>
  );
}

function Heading({ ship }: { ship: Details }) {
  const member = memberOf(ship);
  const standing = member?.feasible ? `fitness ${figure(member.fitness)}` : "misses a requirement";
  return (
    <>
      <TextInput
        key={ship.id}
        label="The ship's name"
        value={ship.name}
        required
        pattern=".*\S.*"
        onChange={(name) => name === ship.name || rename(ship, name)}
      />
      <span class="muted tally">
        {member ? standing : ship.isImported ? "imported" : "not in the fleet"}
      </span>
      {member ? (
        <Button
          label="Pin"
          title="Pin: keep it whatever comes"
          icon="star"
          look="bare"
          pressed={member.pinned}
          acts
          onClick={() => pin(ship, !member.pinned)}
        />
      ) : (
        <Button label="Delete" icon="trash" look="bare" acts onClick={() => remove(ship)} />
      )}
    </>
  );
}

async function download({ id, name }: Details): Promise<void> {
  // A player's own ship keeps the names and the toolbar that it came with.
  const query = sql`
    SELECT iif(genome IS NULL, blueprint(s), blueprint(commission(s))) AS zip
    FROM ships s WHERE id = ${id}`;
  const { results, warnings } = await lookAs(`Download ${name}`).run(query);
  for (const warning of warnings) announce("warning", warning);
  for (const { zip } of objects<{ zip: string }>(results[0])) save(`${name}.zip`, bytes(zip));
}

function Actions({ ship }: { ship: Details }) {
  const edit = async () => {
    await editShip(ship.id);
    view.value = "workshop";
  };
  // Breeding would fail on a ship of another class, or on one that has only a low-level string.
  const isKin = (ship.grammar ?? fleetClass.value) === fleetClass.value && !ship.isLowLevel;
  const canJoin = fleet.value?.archive && isKin && !memberOf(ship);
  return (
    <footer>
      <div class="field">
        <span>Paint</span>
        <Swatches value={ship.color} verb="Paint it" onChange={(color) => repaint(ship, color)} />
      </div>
      <div class="buttons">
        <Button
          label="Download"
          icon="download"
          look="primary"
          title="A zip to unpack into the game's Blueprints folder"
          onClick={() => download(ship).catch(report)}
        />
        <Button
          label="Edit"
          icon="code"
          title="Open a copy in the workshop"
          onClick={() => edit().catch(report)}
        />
        {canJoin && <Button label="Add to fleet" acts onClick={() => enlist(ship.id)} />}
      </div>
    </footer>
  );
}
