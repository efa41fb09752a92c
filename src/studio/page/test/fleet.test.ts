// The fleet, the hangar and the inspector, each time from an empty database.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { blueprint, ENDLESS, SKIFFS, STAIRS, skiff, storing } from "./fixtures";
import { type Rig, trials } from "./rig";
import { PATIENCE_MS, VOXYARD } from "./server";

const trial = trials();

const MEMBERS = "SELECT member, bin, fitness FROM fleet ORDER BY member";
const CLASSES = "SELECT DISTINCT grammar FROM fleet f JOIN ships s ON s.id = f.member";
const CHECKPOINTS = "SELECT checkpoints FROM archives";
const LOOKS = "SELECT turtle(s) FROM fleet f JOIN ships s ON s.id = f.member ORDER BY s.id";

const bins = (rig: Rig) => rig.page.locator("button.bin");

async function evolveFirstBin(rig: Rig): Promise<void> {
  const generation = Number(await rig.value("SELECT generation FROM archives"));
  await bins(rig).first().click();
  await rig.press("Evolve 1 bin");
  assert.equal(await rig.value("SELECT generation FROM archives"), generation + 4);
}

async function enter(rig: Rig, label: string, text: string): Promise<void> {
  await rig.field(label).fill(text);
  await rig.field(label).press("Enter");
  await rig.settled();
}

trial("other axes change the map and not the fleet, until they are adopted", async (rig, page) => {
  await rig.start("Fleet", SKIFFS);
  const [members, count] = [await rig.rows(MEMBERS), await bins(rig).count()];
  await rig.act(() => rig.field("Across").selectOption("symmetry"));
  await enter(rig, "Up: bins", "1");
  const labels = await bins(rig).evaluateAll((all) => all.map((bin) => bin.ariaLabel ?? ""));
  const shown = labels.reduce((sum, label) => sum + Number(/(\d+) ships?/.exec(label)?.[1]), 0);
  assert.ok(labels.length < count && labels.every((label) => label.startsWith("symmetry")));
  assert.deepEqual([shown, await rig.rows(MEMBERS)], [members.length, members]);
  await rig.shoot("lens");
  await evolveFirstBin(rig);
  await rig.press("Undo");

  await rig.press("Breed by these axes");
  const lost = members.length - (await rig.rows(MEMBERS)).length;
  await page.getByText(`That left no room for ${lost} ships.`).waitFor();
  await rig.press("Undo");
  assert.deepEqual([await bins(rig).count(), await rig.rows(MEMBERS)], [count, members]);
});

trial("Undo takes back paint and names in their turn, and a refusal uses no step", async (rig) => {
  await rig.start("Fleet", SKIFFS);
  const members = await rig.rows(MEMBERS);
  await evolveFirstBin(rig);
  const evolved = await rig.rows(MEMBERS);
  await rig.drop({ "bp.sbc": STAIRS });
  const imported = "SELECT name, blueprint(s) FROM ships s WHERE source IS NOT NULL";
  const before = await rig.rows(imported);
  await rig.press("Paint it crimson");
  assert.notDeepEqual(await rig.rows(imported), before);
  await enter(rig, "The ship's name", "Ladder");
  await rig.press("Undo");
  await rig.act(() => rig.page.reload());
  await rig.press("Undo");
  assert.deepEqual([await rig.rows(imported), await rig.rows(MEMBERS)], [before, evolved]);

  await rig.rows(
    "INSERT INTO ships (name, ship) SELECT 'Twin', s FROM ships s WHERE id = (SELECT min(member) FROM fleet)",
  );
  await rig.act(() => rig.page.reload());
  await rig.press("Twin");
  await rig.press("Add to fleet");
  assert.match(await rig.text(".toast.error"), /turned it away/);
  await rig.rows("ALTER TABLE habits RENAME TO lost");
  await rig.press("Run 50");
  assert.match(await rig.text(".toast.error"), /habits/);
  assert.equal(await rig.value(CHECKPOINTS), 1);
  await rig.press("Undo");
  assert.deepEqual(await rig.rows(MEMBERS), members);
});

trial("classes never mix, and each has its own frozen modules", async (rig) => {
  await rig.start("Fleet", SKIFFS + storing("punt", skiff("waist")));
  const wishes = await rig.rows("SELECT * FROM wishes");
  await rig.field("body").check();
  await rig.field("Class").selectOption("punt");
  await rig.press("Start over");
  await evolveFirstBin(rig);
  await rig.press("Undo");
  await rig.press("Pin");
  await rig.press("Undo");
  assert.deepEqual(
    [await rig.rows(CLASSES), await rig.rows("SELECT * FROM wishes")],
    [[["skiff"]], wishes],
  );
  assert.equal(await rig.value("SELECT count(*) FROM ships WHERE grammar = 'punt'"), 1);
  assert.ok(await rig.field("body").isChecked());
  await evolveFirstBin(rig);
});

trial(
  "a class of which no ship is fit shows in grey, and none is ready to fly",
  async (rig, page) => {
    await rig.start("Fleet", storing("skiff", skiff()));
    await rig.choose("skiff");
    await enter(rig, "About how many blocks", "5");
    await rig.press("Grow the fleet");
    assert.ok((await page.locator(".bin.infeasible").count()) > 0);
    assert.equal(await rig.field("About how many blocks").inputValue(), "5");
    assert.match(await rig.text(".problems"), /^It is not of the wanted size[^\n]*$/);
    assert.equal(await page.locator(".toast").count(), 0);
    await rig.shoot("unfit");
  },
);

trial("wishes are applied and undone, and a cancelled run is in the log", async (rig, page) => {
  await rig.start("Sandbox");
  await rig.runQuery(SKIFFS);
  await rig.act(() => rig.choose("Fleet"));
  await rig.press("Paint it hazard");
  const before = [await rig.rows(LOOKS), await rig.rows(MEMBERS)];
  await rig.button("Wish for mixed").click();
  await rig.field("Hull").selectOption("convex");
  await enter(rig, "About how many blocks", "170");
  await enter(rig, "The most PCU", "9000");
  await enter(rig, "The most cells in width, height and length", "30 x 20 x 40");
  await rig.press("Apply");
  await rig.shoot("wishes");
  assert.deepEqual(await rig.rows("SELECT blocks, color, hull, pcu, hangar.y FROM wishes"), [
    [170, "mixed", "convex", 9000, 20],
  ]);
  await rig.press("Undo");
  assert.deepEqual([await rig.rows(LOOKS), await rig.rows(MEMBERS)], before);
  assert.equal(await rig.field("Hull").inputValue(), "trim");
  assert.deepEqual(await rig.rows("SELECT pcu, hangar FROM wishes"), [[null, null]]);

  // The third generation never ends. A notice comes meanwhile, and Cancel can still be clicked.
  await rig.act(() => rig.choose("Sandbox"));
  await rig.runQuery(
    `CREATE OR REPLACE EVALUATOR growth(frozen) AS {blocks: iif($.pass > 2, ${ENDLESS})}`,
  );
  await rig.act(() => rig.choose("Fleet"));
  await rig.button("Run 50").click();
  const flags = [
    "studio.db",
    "--readonly",
    "--format",
    "csv",
    "-c",
    "SELECT generation FROM archives",
  ];
  const stored = () => execFileSync(VOXYARD, flags, { cwd: rig.server.folder, encoding: "utf8" });
  for (const end = Date.now() + PATIENCE_MS; !stored().includes("4"); await setTimeout(200))
    assert.ok(Date.now() < end, "two generations never came");
  await rig.button("Paint it navy").click();
  await page.getByText("wait for “Run 50 generations” to end").waitFor();
  await rig.button("Cancel").click();
  await rig.settled();
  assert.deepEqual(await rig.replay(MEMBERS), await rig.rows(MEMBERS));
});

trial("the hangar has every ship, to search, rename and delete", async (rig, page) => {
  await rig.start(
    "Fleet",
    `INSERT INTO ships (name, ship) SELECT 'Crate ' || value, grow('fighter', '{ put SmallBlockArmorBlock (0, 0, 0) }')
     FROM series(1, 104)`,
  );
  const cards = page.locator(".shelf .card");
  await rig.press("Show more (54 left)");
  await rig.press("Show more (4 left)");
  assert.equal(await cards.count(), 104);
  await rig.field("Search the hangar").fill("crate 2");
  assert.equal(await cards.count(), 11);
  await rig.press("Crate 2");
  await enter(rig, "The ship's name", "Crate 2, 'second'");
  assert.equal(await cards.last().innerText(), "Crate 2, 'second'");
  await rig.shoot("hangar");

  await rig.button("Delete").click();
  assert.equal(await rig.value("SELECT count(*) FROM ships"), 104);
  page.once("dialog", (dialog) => dialog.accept());
  await rig.press("Delete");
  assert.deepEqual([await cards.count(), await rig.value("SELECT count(*) FROM ships")], [10, 103]);
});

trial("the files of a dropped folder are each imported or accounted for", async (rig, page) => {
  await rig.start("Sandbox");
  const folder = join(rig.server.folder, "Stairs");
  mkdirSync(folder);
  const files = {
    "bad.sbc": "<",
    "bp.sbc": STAIRS,
    "bp.sbcB5": "",
    "notes.txt": "",
    "thumb.png": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await browser.send("Input.dispatchDragEvent", { type, x: 900, y: 300, data });
  await page.getByText("Left out Stairs/notes.txt.").waitFor();
  assert.match(await rig.text(".toasts"), /Stairs\/bad\.sbc.*Imported Stairs/s);
  assert.deepEqual(await rig.rows("SELECT name FROM ships"), [["Stairs"]]);
  await rig.shoot("notices");
});

trial(
  "the inspector shows networks, rooms, the block at fault and the data sheet",
  async (rig, page) => {
    // A closed cabin of one cell, with a container and a junction beside it and a lone reactor.
    const around = [-1, 0, 1].flatMap((x) =>
      [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => [x, y, z])),
    );
    const walls = around.filter((cell) => cell.some(Boolean));
    await rig.start("Fleet");
    await rig.drop({
      "bp.sbc": blueprint("Cabin", "Large", [
        ...walls.map((cell): [string, string, number[]] => [
          "CubeBlock",
          "LargeBlockArmorBlock",
          cell,
        ]),
        ["CargoContainer", "LargeBlockSmallContainer", [2, 0, 0]],
        ["Conveyor", "LargeBlockConveyor", [2, 0, 1]],
        ["Reactor", "LargeBlockSmallGenerator", [-2, 0, 0]],
        ["Gyro", "LargeBlockGyro", [0, 4, 0]],
      ]),
    });
    // The caption lies over the top of the preview, and is left out.
    const {
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    } = (await page.locator(".stage").boundingBox()) ?? {};
    const clip = { x, y: y + 50, width, height: height - 50 };
    const seen = [await page.screenshot({ clip })];
    const looksNew = async () => {
      await rig.settled();
      const picture = await page.screenshot({ clip });
      assert.ok(seen.every((earlier) => !earlier.equals(picture)));
      seen.push(picture);
    };
    await rig.field("Armour").uncheck();
    await looksNew();
    await rig.field("Armour").check();
    await page.getByRole("combobox", { name: "Show" }).selectOption("Conveyors");
    await looksNew();
    assert.match(await rig.text(".caption"), /^1 network, 1 block unsupplied/);
    await page.getByRole("combobox", { name: "Show" }).selectOption("Rooms");
    await looksNew();
    assert.match(await rig.text(".caption"), /^1 sealed room/);
    await rig.act(() => rig.choose("Survival"));
    await rig.press(/LargeBlockGyro at \(0, 4, 0\)/);
    await looksNew();
    assert.equal(await rig.text(".caption"), "LargeBlockGyro at (0, 4, 0)");

    await rig.act(() => rig.choose("Data sheet"));
    await enter(rig, "The server's inventory multiplier", "3");
    const plates = await rig.value(
      "SELECT count FROM ships s, components(s) WHERE component = 'SteelPlate'",
    );
    assert.match(
      await rig.text(".datasheet"),
      new RegExp(
        `Cargo\\s+46,875 L.*mars.*SteelPlate\\s+${Number(plates).toLocaleString("en")}`,
        "s",
      ),
    );
  },
);
