// The controls for what a player wants of a fleet.

import { useEffect, useState } from "preact/hooks";
import { HullSelect, Swatches } from "../ship/finish";
import { usePlanets } from "../ship/survival";
import { asNamed, Button, Select, TextInput } from "../ui/controls";
import { areNew, grant, startOver } from "./actions";
import { type Archive, type Fleet, fleetClass, USUAL_WISHES, type Wishes } from "./state";

const ENVIRONMENTS = { space: "Space", planet: "A planet, at 1 g" };
const THRUSTERS = { "": "Any", ion: "Ion", hydrogen: "Hydrogen", atmospheric: "Atmospheric" };
const COUNT = " *[1-9]\\d{0,6} *";

interface FigureProps {
  name: string;
  label: string;
  placeholder: string;
  value: string;
  pattern?: string;
  /** Hears of the numbers that are typed. There are none if the wish is given up. */
  onChange: (numbers: number[]) => unknown;
}

function Figures({ name, pattern = COUNT, onChange, ...text }: FigureProps) {
  const read = (typed: string) => onChange((typed.match(/\d+/g) ?? []).map(Number));
  return (
    <div class="field">
      <span>{name}</span>
      <TextInput {...text} pattern={pattern} onChange={read} />
    </div>
  );
}

export function WishControls(props: { wishes: Wishes; onChange: (wishes: Wishes) => unknown }) {
  const { blocks, color, environment, hull, pcu, hangar, cargo, thrusters } = props.wishes;
  const wish = (changed: Partial<Wishes>) => props.onChange({ ...props.wishes, ...changed });
  const planets = usePlanets();
  return (
    <>
      <Figures
        name="Size"
        label="About how many blocks"
        placeholder="about … blocks"
        value={String(blocks ?? "")}
        onChange={([blocks = null]) => wish({ blocks })}
      />
      <Figures
        name="PCU"
        label="The most PCU"
        placeholder="at most …"
        value={String(pcu ?? "")}
        onChange={([pcu = null]) => wish({ pcu })}
      />
      <Figures
        name="Fits in"
        label="The most cells in width, height and length"
        placeholder="width × height × length"
        value={hangar ? `${hangar.x} × ${hangar.y} × ${hangar.z}` : ""}
        pattern={`${COUNT}([x×, ]${COUNT}){2}`}
        onChange={([x, y, z]) => wish({ hangar: x && y && z ? { x, y, z } : null })}
      />
      <Figures
        name="Cargo"
        label="The least tonnes of ore"
        placeholder="at least … tonnes"
        value={String(cargo ?? "")}
        onChange={([cargo = null]) => wish({ cargo })}
      />
      <Select<string>
        label="Thrusters"
        value={thrusters?.toLowerCase() ?? ""}
        options={THRUSTERS}
        onChange={(kind) => wish({ thrusters: kind || null })}
      />
      <Select<string>
        label="Flies in"
        value={environment.toLowerCase()}
        options={{ ...ENVIRONMENTS, ...asNamed(planets) }}
        onChange={(environment) => wish({ environment })}
      />
      <HullSelect value={hull} onChange={(hull) => wish({ hull })} />
      <Swatches value={color} verb="Wish for" canMix onChange={(color) => wish({ color })} />
    </>
  );
}

/** Granting a wish takes seconds and changes every ship, so the controls wait for a button. */
export function Wanted({ fleet, archive }: { fleet: Fleet; archive: Archive }) {
  const granted = { ...(fleet.wishes ?? USUAL_WISHES), grammar: fleetClass.value };
  const [wishes, setWishes] = useState(granted);
  useEffect(() => setWishes(granted), [JSON.stringify(granted)]);
  const isAnother = wishes.grammar !== granted.grammar;
  const canApply = !isAnother && areNew(wishes);
  return (
    <>
      <Select
        label="Class"
        value={wishes.grammar}
        options={asNamed(fleet.classes.map(({ name }) => name))}
        onChange={(grammar) => setWishes({ ...wishes, grammar })}
      />
      {fleet.wishes && <WishControls wishes={wishes} onChange={setWishes} />}
      <div class="buttons">
        {fleet.wishes && (
          <Button
            label="Apply"
            title="Outfit and finish every ship to these wishes, and judge them all anew"
            look={canApply ? "primary" : undefined}
            disabled={!canApply}
            acts
            onClick={() => grant(wishes)}
          />
        )}
        <Button
          label="Start over"
          title="Empty the fleet and grow this class afresh; Undo brings its ships back"
          look={isAnother ? "primary" : undefined}
          acts
          onClick={() => startOver(archive, wishes)}
        />
      </div>
    </>
  );
}
