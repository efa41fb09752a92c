// One user's walk through the studio. Each step goes on from where the last one left it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import type { Browser, Page } from "playwright-core";
import { launch, Rig } from "./rig";

const MEMBERS = "SELECT member, bin, fitness FROM fleet ORDER BY member";
const GENERATION = "SELECT generation FROM archives";
const MARKUP = `<img src=x onerror="document.title='broken'"> & 'co'`;

let browser: Browser;
let rig: Rig;
let page: Page;

before(async () => {
  browser = await launch();
  rig = await Rig.open(browser);
  page = rig.page;
});

after(async () => {
  await rig?.close();
  await browser?.close();
});

let hasFailed = false;

/** A test that must end with no error on the page. After a failure, the later steps are skipped. */
function step(name: string, walk: () => Promise<void>): void {
  test(name, async (context) => {
    if (hasFailed) return context.skip("an earlier step failed");
    hasFailed = true;
    try {
      await walk();
    } finally {
      assert.deepEqual(
        [...rig.errors, ...(await page.locator(".toast.error").allTextContents())],
        [],
      );
    }
    hasFailed = false;
  });
}

const bins = () => page.locator("button.bin");
const picked = () => page.locator("button.bin[aria-pressed=true]");
const shownName = () => rig.field("The ship's name").inputValue();
const shownBlocks = async () =>
  Number((await page.locator(".figures dd").first().innerText()).replace(",", ""));
const preview = () => page.locator(".stage canvas").screenshot();

step(
  "an empty database offers a first fleet, which shows a picture in each filled bin",
  async () => {
    await rig.button("Grow the fleet").waitFor();
    await rig.shoot("welcome");
    await rig.press("Grow the fleet");
    const filled = Number(await rig.value("SELECT count(DISTINCT bin) FROM fleet"));
    assert.ok(filled >= 8);
    assert.equal(await page.locator(".bin img").count(), filled);
    assert.equal(
      await shownBlocks(),
      await rig.value(`SELECT blocks(s) FROM ships s WHERE name = '${await shownName()}'`),
    );
  },
);

step("picks evolve, train the model, and can be undone", async () => {
  const [members, generation] = [await rig.rows(MEMBERS), Number(await rig.value(GENERATION))];
  await bins().nth(2).click();
  await bins()
    .nth(5)
    .click({ modifiers: ["Shift"] });
  await rig.press("Evolve 2 bins");
  assert.equal(await rig.value(GENERATION), generation + 4);
  assert.equal(await rig.value("SELECT count(*) FROM choices WHERE picked"), 2);
  assert.notDeepEqual(await rig.rows(MEMBERS), members);
  await rig.shoot("fleet");

  await rig.choose("Your taste");
  const tastes = (await bins().allInnerTexts()).map(Number);
  const mean = tastes.reduce((sum, taste) => sum + taste) / tastes.length;
  assert.ok((await picked().allInnerTexts()).every((taste) => Number(taste) > mean));
  await rig.choose("Progress");
  await rig.shoot("taste");

  await rig.press("Undo");
  assert.deepEqual(await rig.rows(MEMBERS), members);
  await rig.choose("Ships");
  await rig.choose("This bin");
});

step("the keyboard alone picks, evolves and subdivides", async () => {
  const generation = Number(await rig.value(GENERATION));
  await page.keyboard.press("Escape");
  await bins().first().focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.notEqual(await picked().getAttribute("id"), await bins().first().getAttribute("id"));
  await rig.settled();
  await rig.act(() => page.keyboard.press("e"));
  assert.equal(await rig.value(GENERATION), generation + 4);

  const count = Number(await rig.value("SELECT count(*) FROM bins"));
  await rig.act(() => page.keyboard.press("s"));
  await rig.choose("Fitness");
  assert.equal(await page.locator(".bin").count(), count + 3);
  await rig.shoot("fitness");
  await rig.choose("Ships");
});

step("axes, weights and sizes rewrite the archive, and undo restores the controls", async () => {
  const across = page.getByLabel("Across", { exact: true });
  const [axis, members] = [await across.inputValue(), await rig.rows(MEMBERS)];
  await rig.act(() => across.selectOption("height"));
  await rig.press("Breed by these axes");
  assert.equal(
    await rig.value(
      "SELECT count(*) FROM fleet f JOIN ships s ON s.id = f.member WHERE size(s).y NOT IN (SELECT value FROM each(f.behaviour))",
    ),
    0,
  );

  const best = Number(await rig.value("SELECT max(fitness) FROM fleet"));
  await rig.act(() => page.getByLabel("Symmetry").fill("2"));
  assert.ok(Number(await rig.value("SELECT max(fitness) FROM fleet")) > best + 1.5);
  assert.equal(await page.getByLabel("Symmetry").inputValue(), "2");

  const median = Math.round(Number(await rig.value("SELECT median(blocks(s)) FROM ships s")));
  await page.getByLabel("Most blocks").fill(String(median));
  await rig.act(() => page.keyboard.press("Tab"));
  assert.ok(
    Number(
      await rig.value(
        "SELECT max(blocks(s)) FROM fleet f JOIN ships s ON s.id = f.member WHERE feasible",
      ),
    ) <= median,
  );

  await rig.act(() => page.locator("button.bin.infeasible").last().click());
  assert.ok(
    (await page.locator(".problems").innerText()).includes(`requires 0 to ${median} blocks`),
  );

  for (let change = 0; change < 3; change++) await rig.press("Undo");
  assert.deepEqual([await across.inputValue(), await rig.rows(MEMBERS)], [axis, members]);
  assert.equal(await page.getByLabel("Symmetry").inputValue(), "0");
});

step("the preview turns, sheds its armour and opens up", async () => {
  await bins().nth(3).click();
  await rig.settled();
  const changes = [
    () => page.locator(".stage canvas").press("ArrowLeft"),
    () => page.getByLabel("Armour").uncheck(),
    () => page.getByRole("slider", { name: "Cut" }).fill("0.5"),
  ];
  await page.locator(".stage canvas").focus();
  for (const change of changes) {
    const before = await preview();
    await change();
    await rig.settled();
    assert.ok(!before.equals(await preview()));
  }
  await rig.shoot("cut");
  await page.getByRole("slider", { name: "Cut" }).fill("0");
  await page.getByLabel("Armour").check();
});

step("a ship is pinned, recoloured, downloaded, and dropped back on the page", async () => {
  const [name, blocks, before] = [await shownName(), await shownBlocks(), await preview()];
  await rig.press("Pin");
  await rig.act(() => page.getByLabel("Paint it any colour").fill("#b03030"));
  assert.ok(!before.equals(await preview()));

  const zip = readFileSync(await rig.download("Download", "ship.zip"));
  assert.ok(zip.includes(`${name}/bp.sbc`));
  await rig.drop({ "ship.zip": zip });
  assert.equal(await page.locator(".inspector .tally").innerText(), "imported");
  assert.equal(await shownBlocks(), blocks);
  assert.equal(await page.getByLabel("Paint it any colour").inputValue(), "#b03030");
});

step("a ship named like markup stays text", async () => {
  await rig.choose("Sandbox");
  await rig.runQuery(`UPDATE ships SET name = '${MARKUP.replaceAll("'", "''")}' WHERE genome IS NULL;
SELECT s FROM ships s ORDER BY id DESC LIMIT 12`);
  assert.equal(await page.locator(".gallery img").count(), 12);
  await rig.shoot("gallery");
  await rig.act(() => page.locator(".gallery .card", { hasText: MARKUP }).click());
  assert.equal(await shownName(), MARKUP);
  await rig.press("Paint it navy");
  await rig.button("Log").click();
  assert.ok((await page.locator(".log").innerText()).includes(MARKUP));
  await rig.shoot("log");
  await rig.button("Log").click();
  assert.equal(await page.locator("img[src=x]").count(), 0);
  assert.equal(await page.title(), "voxyard studio");
});

step("an edited genome regrows, and a faulty one is shown at its place", async () => {
  await rig.choose("Pinned");
  await rig.act(() => page.locator(".shelf .card").click());
  const blocks = await shownBlocks();
  await rig.press("Edit");
  assert.equal(await shownBlocks(), blocks);
  await rig.act(() => rig.field("Outfit").uncheck());
  assert.notEqual(await shownBlocks(), blocks);

  const genome = page.getByRole("textbox", { name: "High-level string" });
  await rig.act(() => genome.fill("cockpit corridor(4) thrusters"));
  const short = await shownBlocks();
  await rig.act(() => genome.fill("cockpit corridor(9) thrusters"));
  assert.ok((await shownBlocks()) > short);
  await rig.act(() => genome.fill("cockpit coridor(4) thrusters"));
  assert.match(await page.locator(".fault").innerText(), /Line 1, column 9: .*coridor/);

  await rig.press("Random ship");
  await rig.shoot("workshop");
  await rig.choose("Low-level string");
  const turtle = page.getByRole("textbox", { name: "Low-level string" });
  const lines = (await turtle.inputValue()).split("\n");
  await rig.shoot("turtle");
  await rig.act(() => turtle.fill([...lines.slice(0, 3), "}"].join("\n")));
  assert.ok((await shownBlocks()) < short);
});

step("a broken grammar is refused at its line, and stored once mended", async () => {
  await rig.choose("Grammar");
  const editor = page.getByRole("textbox", { name: "Grammar" });
  const sound = await editor.inputValue();
  const buffer = Buffer.from(`\ufeff# Mine\r\n\r\nblock odd = NoSuchBlock\r\n${sound}`);
  await rig.act(() =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "mine.grammar", mimeType: "text/plain", buffer }),
  );
  assert.match(await page.locator(".fault").innerText(), /Line 3, .*NoSuchBlock/);
  assert.equal(await page.locator(".faulty").innerText(), "block odd = NoSuchBlock");
  assert.equal(await rig.value("SELECT count(*) FROM grammars WHERE name = 'mine'"), 0);
  await rig.shoot("grammar");

  await editor.evaluate((area: HTMLTextAreaElement) => {
    const start = area.value.indexOf("block odd");
    area.focus();
    area.setSelectionRange(start, area.value.indexOf("\n", start));
  });
  await page.keyboard.press("Delete");
  await rig.press("Save");
  await rig.press("Keep in the hangar");
  assert.equal(
    await rig.value(`SELECT grammar FROM ships WHERE name = '${await shownName()}'`),
    "mine",
  );
});

step("the answer follows a dragged marker, and a row says why it won", async () => {
  await rig.choose("Sandbox");
  await rig.press("Use the sample");
  const best = () => page.locator(".console tbody tr").first().innerText();
  const before = await best();
  const world = await page.locator(".world").boundingBox();
  assert.ok(world);
  await rig.button("$.position").hover();
  await page.mouse.down();
  await page.mouse.move(world.x + world.width * 0.66, world.y + world.height * 0.69, { steps: 5 });
  await page.mouse.up();
  await rig.settled();
  assert.notEqual(await best(), before);

  await rig.act(() => page.locator(".console tbody tr").nth(20).click());
  assert.match(await rig.text(".verdict table"), /distance\(p, \$\.enemy\) > 6/);
  await rig.shoot("sandbox");
});

step("no view is wider than a narrow window", async () => {
  await page.setViewportSize({ width: 400, height: 800 });
  for (const view of ["Fleet", "Workshop", "Sandbox"]) {
    await rig.choose(view);
    await rig.settled();
    const widths = await page
      .locator("html, main")
      .evaluateAll((all) => all.map((one) => one.scrollWidth));
    assert.deepEqual(widths, [400, 400], view);
  }
  await page.setViewportSize({ width: 1280, height: 720 });
});

step("long work shows its progress and can be cancelled", async () => {
  const editor = page.getByLabel("Query", { exact: true });
  const query = await editor.inputValue();
  await editor.fill("REPEAT 1000000000 TIMES DO SET $.n = 1; END");
  await rig.button("Run").click();
  await page.locator("progress[max='1000000000']").waitFor();
  await rig.button("Cancel").click();
  await page.getByRole("heading", { name: "Cancelled" }).waitFor();
  await rig.runQuery(query);
  assert.equal(await page.locator(".console tbody tr").count(), 30);
});

step("a reload finds everything as it was", async () => {
  const answer = await page.locator(".console table").innerText();
  await rig.act(() => rig.choose("Fleet"));
  await bins().nth(4).click();
  await rig.settled();
  const shown = async () => [
    await page.locator(".settings, .archive > .toolbar, .inspector").allInnerTexts(),
    await page.locator(".bin img").count(),
    await picked().getAttribute("id"),
  ];
  const before = await shown();
  await rig.act(() => page.reload());
  assert.deepEqual(await shown(), before);
  await rig.choose("Pinned");
  assert.equal(await page.locator(".shelf .card").count(), 1);
  await rig.act(() => rig.choose("Sandbox"));
  assert.equal(await page.locator(".console table").innerText(), answer);
});

step("the saved log, run on a new database, gives the same fleet", async () => {
  assert.deepEqual(await rig.replay(MEMBERS), await rig.rows(MEMBERS));
});

step("starting over with another class moves the pinned ship to the hangar", async () => {
  await rig.act(() => rig.choose("Fleet"));
  await page.getByLabel("Class").selectOption("fighter");
  await rig.press("Start over");
  assert.deepEqual(
    await rig.rows("SELECT DISTINCT grammar FROM fleet f JOIN ships s ON s.id = f.member"),
    [["fighter"]],
  );
  await rig.act(() => rig.choose("Hangar"));
  assert.equal(await page.locator(".shelf .card").count(), 3);

  await rig.press("Add new ships");
  const generation = Number(await rig.value(GENERATION));
  await rig.press("Run 50");
  assert.equal(await rig.value(GENERATION), generation + 50);
  await rig.shoot("fighters");
});
