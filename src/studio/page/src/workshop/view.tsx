// The workshop: edit a ship's strings or its grammar, and see it regrow.

import { useEffect } from "preact/hooks";
import { Examination } from "../ship/examination";
import { HULLS, HullSelect, Swatches } from "../ship/finish";
import { Editor } from "../ui/code";
import { asNamed, Button, Fault, FileButton, Segments, Select, save, Toggle } from "../ui/controls";
import { EarlierDrafts } from "../ui/drafts";
import * as workshop from "./state";
import { Tiles } from "./tiles";

const ADVICE = {
  genome: "The ship's tiles in order. It regrows as you type.",
  turtle:
    "The ship block by block, with its hull and paint. The high-level string does not follow.",
  grammar: "The rules and tiles of the class. Ctrl-Enter saves.",
};

export function WorkshopView() {
  useEffect(() => void workshop.openWorkshop(), []);
  return (
    <main class="workshop">
      <Sheets />
      <Grown />
    </main>
  );
}

/** The fault of the text on show. A place in the page's own statement would mean nothing there. */
function faultOf(sheet: workshop.Sheet) {
  if (sheet === "grammar") return workshop.grammarFault.value;
  const failure = sheet === workshop.draft.value.lead ? workshop.growth.failure.value : undefined;
  return failure?.place?.file === "genome" ? failure : failure?.unplaced();
}

function Sheets() {
  const { draft, sheet, stored, grammarText } = workshop;
  const { name, grammar } = draft.value;
  const fault = faultOf(sheet.value);
  const isGrammar = sheet.value === "grammar";
  return (
    <section class="pane" aria-label="Draft">
      <div class="toolbar">
        <Segments
          label="Edit"
          value={sheet.value}
          options={workshop.SHEETS}
          onChange={(chosen) => {
            sheet.value = chosen;
          }}
        />
        <span class="end" />
        <Select
          label="Class"
          value={name}
          options={asNamed([...stored.value.map((known) => known.name), name])}
          onChange={workshop.growAtRandom}
        />
      </div>
      <Editor
        key={sheet.value}
        label={workshop.SHEETS[sheet.value]}
        language="grammar"
        text={sheet.value === "grammar" ? grammarText.value : draft.value[sheet.value]}
        faultyLine={fault?.place?.line}
        unwrapped={sheet.value !== "genome"}
        onInput={workshop.type}
        onSubmit={isGrammar ? workshop.saveGrammar : workshop.regrow}
      />
      <Fault failure={fault} />
      {sheet.value === "genome" && <Tiles grammar={grammarText.value} />}
      <div class="toolbar actions">
        <span class="muted tally">{ADVICE[sheet.value]}</span>
        <span class="end" />
        <EarlierDrafts drafts={workshop.earlier} onChosen={workshop.restore} />
        {isGrammar && (
          <>
            <FileButton label="Upload" onFile={workshop.uploadGrammar} />
            <Button
              label="Download the grammar"
              icon="download"
              look="bare"
              onClick={() => save(`${name}.grammar`, grammarText.value)}
            />
            <Button
              label="Save"
              look="primary"
              disabled={grammar === null}
              acts
              onClick={workshop.saveGrammar}
            />
          </>
        )}
      </div>
    </section>
  );
}

function Grown() {
  const { draft, growth, subject, refinish } = workshop;
  const { name, lead, hull, color } = draft.value;
  const isFaulty = growth.failure.value !== undefined;
  return (
    <section
      class={isFaulty ? "pane inspector outdated" : "pane inspector"}
      aria-label="Grown ship"
    >
      <div class="toolbar">
        <Button label="Random ship" icon="dice" acts onClick={() => workshop.growAtRandom(name)} />
        {isFaulty && (
          <span class="bad tally">The {workshop.SHEETS[lead].toLowerCase()} gives no ship.</span>
        )}
        <span class="end" />
        <Button
          label="Keep in the hangar"
          look="primary"
          disabled={isFaulty}
          acts
          onClick={workshop.keep}
        />
      </div>
      <Examination ship={growth.answer.value} subject={subject.value} />
      {lead === "genome" && (
        <footer class="finish">
          <HullSelect
            value={hull ?? "none"}
            styles={{ none: "None", ...HULLS }}
            onChange={(style) => refinish({ hull: style === "none" ? null : style })}
          />
          <Toggle
            label="Outfit"
            on={Boolean(workshop.draft.value.mission)}
            onChange={(on) => refinish({ mission: on ? workshop.usualMission() : null })}
          />
          <Swatches value={color} verb="Paint it" onChange={(color) => refinish({ color })} />
        </footer>
      )}
    </section>
  );
}
