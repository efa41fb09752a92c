import { effect } from "@preact/signals";
import { render } from "preact";
import { useState } from "preact/hooks";
import { log, logAsScript, notice, work } from "./activity";
import { importBlueprints } from "./fleet/actions";
import { FleetView } from "./fleet/view";
import { duration } from "./format";
import { VIEWS, view } from "./navigation";
import { remembered } from "./remembered";
import { SandboxView } from "./sandbox/view";
import { pending } from "./server";
import { Code } from "./ui/code";
import { Button, Segments, save } from "./ui/controls";
import { Icon } from "./ui/icons";
import { WorkshopView } from "./workshop/view";

const BODIES = { fleet: FleetView, workshop: WorkshopView, sandbox: SandboxView };

/** The latest entries that the log's drawer lists; the saved script has them all. */
const LISTED_ENTRIES = 100;

/** Empty until the user overrides the system's choice. */
const theme = remembered("theme", "");
effect(() => {
  document.documentElement.style.colorScheme = theme.value;
});

effect(() => {
  document.body.ariaBusy = String(pending.value > 0);
});

function switchTheme(): void {
  const isDark = theme.value
    ? theme.value === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  theme.value = isDark ? "light" : "dark";
}

function Studio() {
  const [logIsOpen, setLogIsOpen] = useState(false);
  const Body = BODIES[view.value];
  return (
    <>
      <header class="masthead">
        <img src="icon.svg" alt="" />
        <span class="brand">
          voxyard <span>studio</span>
        </span>
        <nav>
          <Segments
            label="View"
            value={view.value}
            options={VIEWS}
            onChange={(chosen) => {
              view.value = chosen;
            }}
          />
        </nav>
        <Work />
        <Button
          label="Log"
          icon="list"
          look="quiet"
          pressed={logIsOpen}
          onClick={() => setLogIsOpen(!logIsOpen)}
        />
        <Button
          label="Switch between light and dark"
          icon="theme"
          look="bare"
          onClick={switchTheme}
        />
      </header>
      <Body />
      {logIsOpen && <Log />}
      <Toast />
    </>
  );
}

function Work() {
  const { label, progress, cancel } = work.value ?? {};
  return (
    <div class="work end" role="status">
      {cancel && (
        <div>
          {label}…
          {progress ? <progress value={progress.done} max={progress.total} /> : <progress />}
          <Button label="Cancel" onClick={cancel} />
        </div>
      )}
    </div>
  );
}

function Log() {
  const entries = log.value.map((entry, place) => ({ ...entry, place })).slice(-LISTED_ENTRIES);
  return (
    <aside class="log pane" aria-label="Log">
      <div class="toolbar">
        <h2>The statements behind each action</h2>
        <span class="end" />
        <Button
          label="Save as a script"
          icon="download"
          disabled={entries.length === 0}
          onClick={() => save("studio.vql", logAsScript())}
        />
      </div>
      <ol class="scrolls" tabIndex={-1}>
        {entries.length === 0 && <li class="muted">Nothing has been done yet.</li>}
        {entries.reverse().map(({ label, script, milliseconds, place }) => (
          <li key={place}>
            <h3>
              {label} <span class="muted">{duration(milliseconds)}</span>
            </h3>
            <Code text={script} language="statements" />
          </li>
        ))}
      </ol>
    </aside>
  );
}

function Toast() {
  if (!notice.value) return null;
  const { tone, text } = notice.value;
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div
      key={text}
      class={`toast ${tone}`}
      role="alert"
      onAnimationEnd={tone === "done" ? dismiss : undefined}
    >
      <Icon name={tone === "done" ? "check" : "alert"} />
      <span>{text}</span>
      <Button label="Dismiss" icon="close" look="bare" onClick={dismiss} />
    </div>
  );
}

function acceptDroppedBlueprints(): void {
  const mark = (event: DragEvent, over: boolean) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", over);
  };
  addEventListener("dragover", (event) => mark(event, true));
  addEventListener("dragleave", (event) => mark(event, false));
  addEventListener("drop", (event) => {
    mark(event, false);
    importBlueprints([...(event.dataTransfer?.files ?? [])]);
  });
}

acceptDroppedBlueprints();
render(<Studio />, document.body);
