// The workshop: edit a ship's strings or its grammar, and see it regrow.

import { useEffect } from "preact/hooks";
import { report } from "../activity";
import { Preview } from "../ship/preview";
import { Properties } from "../ship/properties";
import { Editor } from "../ui/code";
import { asNamed, Button, Fault, FileButton, Segments, Select, save } from "../ui/controls";
import * as workshop from "./state";
import { Tiles } from "./tiles";

const ADVICE = {
  genome: "The ship's tiles in order. It regrows as you type.",
  turtle: "The ship block by block. It regrows as you type; the high-level string does not follow.",
  grammar: "The rules and tiles of the class. Ctrl-Enter saves.",
};

export function WorkshopView() {
  const { draft, sheet, stored, survey, faults, subject } = workshop;
  useEffect(() => {
    workshop.openWorkshop().catch(report);
  }, []);
  const { name, lead } = draft.value;
  const fault = faults.value[sheet.value];
  const isGrammar = sheet.value === "grammar";
  const isSaved = stored.value.some(
    (known) => known.name === name && known.source === draft.value.grammar,
  );
  return (
    <main class="workshop">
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
            onChange={workshop.chooseGrammar}
          />
        </div>
        <Editor
          key={sheet.value}
          label={workshop.SHEETS[sheet.value]}
          language="grammar"
          text={draft.value[sheet.value]}
          faultyLine={fault?.place?.line}
          unwrapped={sheet.value !== "genome"}
          onInput={workshop.type}
          onSubmit={isGrammar ? workshop.saveGrammar : workshop.regrow}
        />
        <Fault failure={fault} />
        {sheet.value === "genome" && <Tiles grammar={draft.value.grammar} />}
        <div class="toolbar actions">
          <span class="muted tally">{ADVICE[sheet.value]}</span>
          <span class="end" />
          {isGrammar && (
            <>
              <FileButton label="Upload" onFile={workshop.uploadGrammar} />
              <Button
                label="Download the grammar"
                icon="download"
                look="bare"
                onClick={() => save(`${name}.grammar`, draft.value.grammar)}
              />
              <Button
                label="Save"
                look="primary"
                disabled={isSaved}
                acts
                onClick={workshop.saveGrammar}
              />
            </>
          )}
        </div>
      </section>
      <section class="pane inspector" aria-label="Grown ship">
        <div class="toolbar">
          <Button label="Random ship" icon="dice" acts onClick={workshop.growAtRandom} />
          <span class="end" />
          <Button
            label="Keep in the hangar"
            look="primary"
            disabled={!survey.value || Boolean(faults.value[lead])}
            acts
            onClick={workshop.keep}
          />
        </div>
        <Preview glb={survey.value?.glb} subject={subject.value} />
        <div class="scrolls">{survey.value && <Properties survey={survey.value} />}</div>
      </section>
    </main>
  );
}
