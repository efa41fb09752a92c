// Choosing, importing and tuning the world in use.

import { effect } from "@preact/signals";
import { announce, attempt } from "../activity";
import { remembered } from "../remembered";
import { Sql, sql } from "../sql";
import { asNamed, Button, FileButton, Select, TextInput } from "../ui/controls";
import { SAMPLE_LEVEL, SAMPLE_MARKERS, SAMPLE_QUERY } from "./sample";
import * as sandbox from "./state";
import { type BuiltInWorld, builtIn } from "./world";

/** The options that each world was last used with, as they stand between the braces. */
const options = remembered<Record<string, string>>("options", {});

const written = (world: BuiltInWorld) => sql`${world.options}`.text.slice(1, -1);

function remember(name: string, text: string): void {
  options.value = { ...options.peek(), [name]: text };
}

effect(() => {
  const world = builtIn(sandbox.world.value);
  if (world) remember(world.name, written(world));
});

function using(name: string, text = ""): Sql {
  return text ? sql`USE WORLD ${name} WITH {${new Sql(text)}};` : sql`USE WORLD ${name};`;
}

async function enter(label: string, statements: Sql, upload?: File): Promise<boolean> {
  const reply = await attempt(label, statements, { upload });
  sandbox.picture.value = "world";
  await sandbox.loadWorld();
  return reply !== undefined;
}

/** Options that a world refuses were another's of its name, so they are not tried twice. */
async function choose(name: string): Promise<void> {
  if (!(await enter(`Use the world ${name}`, using(name, options.value[name])))) remember(name, "");
}

export async function importWorld(file: File): Promise<void> {
  await sandbox.loadWorld();
  const stem = file.name.replace(/^.*\/|\.[^.]*$/g, "");
  const names = sandbox.worlds.answer.value?.names ?? [];
  const known = names.find((name) => name.toLowerCase() === stem.toLowerCase());
  if (known && !confirm(`Replace the world ${known} by ${file.name}? This cannot be undone.`))
    return;
  const statements = sql`
    IMPORT $.upload INTO worlds AS ${known ?? stem};
    ${using(known ?? stem, known && options.value[known])}`;
  await enter(`Import ${file.name}`, statements, file);
}

export async function loadSample(): Promise<void> {
  sandbox.outcome.value = undefined;
  if (!(await enter("Load the sample level", SAMPLE_LEVEL))) return;
  for (const [name, point] of Object.entries(SAMPLE_MARKERS)) sandbox.put(name, point);
  const hadOwn = sandbox.replaceScript(SAMPLE_QUERY);
  await sandbox.runScript();
  if (hadOwn) announce("done", "Your query is under Earlier drafts.");
}

export function WorldChoice() {
  const names = sandbox.worlds.answer.value?.names ?? [];
  const world = builtIn(sandbox.world.value);
  const name = world?.name ?? "";
  const tune = (text: string) =>
    enter(`Use the world ${name}`, using(name, text.replace(/^\{(.*)\}$/, "$1")));
  return (
    <>
      {names.length > 0 && (
        <Select
          label="World"
          value={name}
          options={{
            [name]: name || (sandbox.world.value ? "the game's" : "none"),
            ...asNamed(names),
          }}
          onChange={choose}
        />
      )}
      {(world?.form === "level" || world?.form === "mesh") && (
        <TextInput
          label="The world's options"
          placeholder="kind: 'mesh', step: 0.5"
          value={written(world)}
          onChange={tune}
        />
      )}
      <FileButton label="Import a level" accept=".map,.obj,.glb,.gltf,.tmx" onFile={importWorld} />
      {!sandbox.world.value && (
        <Button label="Use the sample" look="quiet" acts onClick={loadSample} />
      )}
    </>
  );
}
