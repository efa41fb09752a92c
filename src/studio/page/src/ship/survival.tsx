// A ship in survival: its faults and its data sheet, under the conditions that the player gives.

import { figure } from "../format";
import { type Look, useAnswer } from "../inquiry";
import { remembered } from "../remembered";
import { type Cell, objects, type Result } from "../server";
import { type Sql, sql } from "../sql";
import { Awaited, asNamed, NumberInput, Select } from "../ui/controls";
import { Table } from "../ui/table";
import { Figures, Findings, type Pointing } from "./properties";

const environment = remembered("environment", "space");
const load = remembered("load", "ore");
const server = remembered("server", { assembler: 1, refinery: 1, inventory: 1 });

const LOADS = { ore: "Ore", Ice: "Ice", "Ingot/Iron": "Iron ingots", SteelPlate: "Steel plates" };
const MULTIPLIERS = { assembler: "Assembler", refinery: "Refinery", inventory: "Inventory" };

export function usePlanets(): string[] {
  const ask = (look: Look) => look.rows<{ name: string }>(sql`SELECT name FROM planets()`);
  return useAnswer("List the planets", ask, []).answer?.map(({ name }) => name) ?? [];
}

function Environment() {
  const planets = usePlanets();
  return (
    <Select
      label="Used in"
      value={environment.value}
      options={asNamed(["space", ...planets, environment.value])}
      onChange={(chosen) => {
        environment.value = chosen;
      }}
    />
  );
}

export function Survival({ ship, ...pointing }: { ship: Sql } & Pointing) {
  const query = sql`
    SELECT survivalProblems(s, ${environment.value}) AS problems,
           survivalWarnings(s, ${environment.value}) AS warnings
    FROM ${ship}`;
  const ask = (look: Look) => look.rows<{ problems: string[]; warnings: string[] }>(query);
  const { answer: [found] = [], failure } = useAnswer("Survey a ship", ask, [query.text]);
  return (
    <>
      <div class="conditions">
        <Environment />
      </div>
      {found ? (
        <Findings {...found} {...pointing} praise="It can be built, fuelled and lived in." />
      ) : (
        <Awaited failure={failure} />
      )}
    </>
  );
}

export function DataSheet({ id }: { id: number }) {
  const context = {
    ship: id,
    environment: environment.value,
    load: load.value,
    server: server.value,
  };
  const ask = (look: Look) => look.run(sql`RUN 'voxyard:datasheet.vql'`, context);
  const { answer, failure } = useAnswer("Write a data sheet", ask, [JSON.stringify(context)]);
  return (
    <>
      <div class="conditions">
        <Environment />
        <Select<string>
          label="Load"
          value={load.value}
          options={LOADS}
          onChange={(chosen) => {
            load.value = chosen;
          }}
        />
        {(Object.keys(MULTIPLIERS) as (keyof typeof MULTIPLIERS)[]).map((key) => (
          <div key={key} class="field">
            <span>{MULTIPLIERS[key]} ×</span>
            <NumberInput
              label={`The server's ${key} multiplier`}
              value={server.value[key]}
              min={0.1}
              onChange={(times) => {
                server.value = { ...server.value, [key]: times };
              }}
            />
          </div>
        ))}
      </div>
      {answer ? <Sheet results={answer.results} /> : <Awaited failure={failure} />}
    </>
  );
}

function Sheet({ results }: { results: Result[] }) {
  // The script's results are known by their first columns.
  const about = (subject: string) => results.find(({ columns }) => columns[0] === subject);
  const [totals] = objects<Record<string, number | null>>(about("name"));
  const amount = (value: Cell | undefined, unit = "") =>
    typeof value === "number" ? `${figure(value)} ${unit}`.trim() : "–";
  const bill = (subject: string, unit?: string) =>
    Object.fromEntries(
      about(subject)?.rows.map(([name, much]) => [name, amount(much, unit)]) ?? [],
    );
  const table = (subject: string, columns: string[]) => {
    const written = (cell: Cell) =>
      typeof cell === "boolean" ? (cell ? "yes" : "no") : (cell ?? "–");
    const rows = about(subject)?.rows.map((row) => row.map(written)) ?? [];
    return <Table result={{ columns, rows, count: rows.length }} />;
  };
  return (
    <section class="datasheet" aria-label="Data sheet">
      <Figures
        figures={{
          Cargo: amount(totals?.cargo_litres, "L"),
          Turning: amount(totals?.turning, "rad/s²"),
          Jump: amount(totals?.jump_km, "km"),
          "Jump, loaded": amount(totals?.loaded_jump_km, "km"),
        }}
      />
      <h2>Minutes of flight</h2>
      {table("fuel", ["on", "empty", "loaded"])}
      <h2>Lift over weight</h2>
      {table("planet", ["on", "flies", "empty", "loaded", "most, t"])}
      <h2>Components</h2>
      <Figures figures={bill("component")} />
      <h2>Ingots</h2>
      <Figures figures={bill("ingot", "kg")} />
      <h2>Ore</h2>
      <Figures figures={bill("ore", "kg")} />
    </section>
  );
}
