// The side panel that says what the archive looks for and how it breeds.

import { useEffect, useState } from "preact/hooks";
import { report } from "../activity";
import { asNamed, Button, NumberInput, Section, Select, Slider, Toggle } from "../ui/controls";
import { addNewcomers, alter, changeAxes, startOver } from "./actions";
import {
  axesClause,
  axisOf,
  fitnessClause,
  fitnessTerms,
  MEASURES,
  type Range,
  sizeClause,
  sizeRange,
} from "./definition";
import { type Archive, type Axis, type Fleet, fleetClass, steer, steering } from "./state";

const EMITTERS = {
  learning: "Learns your taste",
  optimising: "Fittest bins",
  greedy: "Your last picks",
  random: "Random bins",
  user: "None",
};
const MODELS = {
  kernel: "Kernel",
  neighbours: "Nearest neighbours",
  linear: "Linear",
  neural: "Neural network",
  matrix: "Preference matrix",
};
const SAMPLINGS = { thompson: "Thompson", boltzmann: "Boltzmann", epsilon: "ε-greedy" };

/** A map with more bins an axis has no room for their pictures. */
const MOST_BINS = 30;

export function Settings({ fleet, archive }: { fleet: Fleet; archive: Archive }) {
  const { emitter, model, sampling, steps, frozen } = steering.value;
  const [grammar, setGrammar] = useState(fleetClass.value);
  useEffect(() => setGrammar(fleetClass.value), [fleetClass.value]);
  const modules = fleet.classes.find(({ name }) => name === fleetClass.value)?.modules ?? [];
  const [least, most] = sizeRange(archive);
  const resize = (range: Range) => alter("Change the size range", sizeClause(archive, range));
  const freeze = (module: string, on: boolean) =>
    steer({ frozen: [...frozen.filter((other) => other !== module), ...(on ? [module] : [])] });
  return (
    <aside class="pane settings scrolls" aria-label="Settings">
      <Section title="Axes">
        {archive.axes.slice(0, 2).map((axis, place) => (
          <AxisSettings key={place} {...{ archive, axis, place }} />
        ))}
      </Section>
      <Section title="Fitness weights">
        <Weights archive={archive} />
      </Section>
      <Section title="Ships">
        <div class="field">
          <span>Blocks</span>
          <NumberInput
            label="Fewest blocks"
            value={least}
            min={0}
            max={most}
            step={1}
            onChange={(least) => resize([least, most])}
          />
          to
          <NumberInput
            label="Most blocks"
            value={most}
            min={least}
            max={1e9}
            step={1}
            onChange={(most) => resize([least, most])}
          />
        </div>
        <div class="field wraps">
          <span>Freeze</span>
          {modules.map((module) => (
            <Toggle
              key={module}
              label={module}
              on={frozen.includes(module)}
              onChange={(on) => freeze(module, on)}
            />
          ))}
        </div>
        <Select
          label="Class"
          value={grammar}
          options={asNamed(fleet.classes.map(({ name }) => name))}
          onChange={setGrammar}
        />
        <div class="buttons">
          <Button
            label="Add new ships"
            title="Offer the fleet random ships of its class"
            disabled={grammar !== fleetClass.value}
            acts
            onClick={addNewcomers}
          />
          <Button
            label="Start over"
            title="Empty the fleet and grow this class afresh; Undo brings its ships back"
            look={grammar === fleetClass.value ? undefined : "primary"}
            acts
            onClick={() => startOver(archive, grammar)}
          />
        </div>
      </Section>
      <Section title="After your pick">
        <Select<string>
          label="Emitter"
          value={emitter}
          options={EMITTERS}
          onChange={(emitter) => steer({ emitter })}
        />
        {emitter !== "user" && (
          <Slider
            label="Steps"
            value={steps}
            min={1}
            max={10}
            step={1}
            onChange={(steps) => steer({ steps })}
          />
        )}
        {emitter === "learning" && (
          <>
            <Select<string>
              label="Model"
              value={model}
              options={MODELS}
              onChange={(model) => steer({ model })}
            />
            <Select<string>
              label="Sampling"
              value={sampling}
              options={SAMPLINGS}
              onChange={(sampling) => steer({ sampling })}
            />
          </>
        )}
      </Section>
    </aside>
  );
}

function AxisSettings({ archive, axis, place }: { archive: Archive; axis: Axis; place: number }) {
  const label = place === 0 ? "Across" : "Up";
  const change = (changed: Partial<Axis>) =>
    changeAxes(axesClause(archive, place, { ...axis, ...changed }), !changed.name);
  const taken = archive.axes.map(({ name }) => name);
  const options = asNamed([
    axis.name,
    ...Object.keys(MEASURES).filter((name) => !taken.includes(name)),
  ]);
  return (
    <>
      <Select
        label={label}
        value={axis.name}
        options={options}
        onChange={(name) => axisOf(archive, name, axis.bins).then(change, report)}
      />
      <div class="field range">
        from
        <NumberInput
          label={`${label}: from`}
          value={axis.low}
          onChange={(low) => change({ low })}
        />
        to
        <NumberInput
          label={`${label}: to`}
          value={axis.high}
          onChange={(high) => change({ high })}
        />
        in
        <NumberInput
          label={`${label}: bins`}
          value={axis.bins}
          min={1}
          max={MOST_BINS}
          step={1}
          onChange={(bins) => change({ bins })}
        />
        bins
      </div>
    </>
  );
}

/** The sliders move freely; the archive is scored again when one is let go. */
function Weights({ archive }: { archive: Archive }) {
  const [terms, setTerms] = useState(() => fitnessTerms(archive));
  useEffect(() => setTerms(fitnessTerms(archive)), [archive]);
  const weighted = (place: number, weight: number) =>
    terms.map((term, other) => (other === place ? { ...term, weight } : term));
  return terms.map(({ label, expression, weight }, place) => (
    <Slider
      key={expression}
      label={label}
      title={expression}
      value={weight}
      max={2}
      step={0.1}
      onChange={(weight) => setTerms(weighted(place, weight))}
      onSettled={(weight) => alter("Change the fitness", fitnessClause(weighted(place, weight)))}
    />
  ));
}
