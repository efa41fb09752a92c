// The sandbox, each time from an empty database.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ENDLESS, floors } from "./fixtures";
import { type Rig, trials } from "./rig";

const trial = trials();

const YARD = `
  CREATE WORLD 'yard' AS '${["............", "......@.....", "......@.....", "......@.....", "............"].join("\n")}';
  USE WORLD 'yard';
  CREATE COLLECTION cover (height REAL, assignee INTEGER);
  INSERT INTO cover (position, height, assignee) VALUES
    (point(2, 2), 0.5, NULL), (point(4, 2), 1.5, 9), (point(8, 2), 1.5, NULL), (point(10, 2), 2, NULL);
  CREATE COLLECTION units;
  INSERT INTO units (position) VALUES (point(0, 0)), (point(11, 4));`;

async function centreOf(rig: Rig, marker: string) {
  const box = await rig.button(`$.${marker}`).boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Where a point of the world is on the screen, found by putting a marker there for a moment. */
async function pixelOf(rig: Rig, point: string) {
  const query = await rig.field("Query").inputValue();
  await rig.rows(`SET $.probe = point(${point})`);
  await rig.field("Query").fill("SELECT $.probe");
  await rig.press("Place $.probe");
  const pixel = await centreOf(rig, "probe");
  await rig.button("Remove the marker $.probe").click();
  await rig.field("Query").fill(query);
  await rig.settled();
  return pixel;
}

async function whyOf(rig: Rig, point: string): Promise<string> {
  const { x, y } = await pixelOf(rig, point);
  await rig.act(() => rig.page.mouse.click(x, y));
  return rig.text(".verdict table");
}

async function drag(rig: Rig, marker: string, { x, y }: { x: number; y: number }) {
  await rig.button(`$.${marker}`).hover();
  await rig.page.mouse.down();
  await rig.page.mouse.move(x, y, { steps: 3 });
  await rig.page.mouse.up();
  await rig.settled();
}

const nudge = (rig: Rig, marker = "position", key = "ArrowRight") =>
  rig.act(() => rig.button(`$.${marker}`).press(key));
const status = (rig: Rig) => rig.text(".console [role=status]");
const firstRow = (rig: Rig) => rig.page.locator(".console tbody tr").first().innerText();

trial("the sample answers at once, and the user's query can be had back", async (rig) => {
  await rig.start("Sandbox");
  await rig.field("Query").fill("SELECT 'mine'");
  await rig.press("Load a sample level");
  assert.match(await status(rig), /30 rows/);
  await rig.field("Earlier drafts").selectOption("SELECT 'mine'");
  assert.equal(await rig.field("Query").inputValue(), "SELECT 'mine'");
  assert.match(await status(rig), /for the text before your edit/);
});

trial(
  "an error shows whatever came before, and takes the last answer's place",
  async (rig, page) => {
    await rig.start("Sandbox");
    assert.match(await status(rig), /No answer yet/);
    await rig.runQuery("SELECT nmae FROM ships");
    assert.match(await rig.text(".fault"), /Line 1, column 8: .*nmae/);
    await rig.runQuery("SELECT 1");
    await rig.runQuery("CREATE TABLE t (a); SELECT nmae FROM ships");
    assert.match(await rig.text(".fault"), /nmae/);
    assert.equal(await page.locator(".console table").count(), 0);
    await rig.field("Query").fill("\n\nSELECT 2");
    assert.equal(await page.locator(".faulty").count(), 0);
  },
);

trial("a cancelled query stays cancelled, through a drag and a reload", async (rig, page) => {
  await rig.start("Sandbox", `${YARD} SET $.position = point(1, 0)`);
  const cancel = async () => {
    await rig.button("Cancel").click();
    await rig.settled();
    assert.match(await status(rig), /Cancelled/);
    await nudge(rig);
    await rig.act(() => page.reload());
    assert.match(await status(rig), /No answer yet/);
  };
  await rig.field("Query").fill(`SELECT $.position, ${ENDLESS}`);
  await rig.button("Run").click();
  await page.getByText("Run a query…").waitFor();
  await cancel();

  // This one ends where the marker is, and never one step further on.
  await rig.runQuery(`SELECT $.position AS position, iif($.position.x > 2, ${ENDLESS})`);
  await rig.button("$.position").press("ArrowRight");
  await page.getByText("Follow the markers…").waitFor();
  await cancel();
});

trial("what a failed script has done is said, and the log repeats it all", async (rig, page) => {
  await rig.start("Sandbox");
  await rig.runQuery(YARD);
  await rig.runQuery("DELETE FROM cover WHERE id > 3; SELECT nmae FROM cover");
  assert.match(await rig.text(".console .note"), /The statement before it ran/);
  await rig.shoot("error");
  await rig.runQuery("BEGIN; SET $.kept = 5; DELETE FROM cover; SELECT nmae FROM cover; COMMIT");
  assert.match(await rig.text(".console .note"), /rolled back/);

  // Drags that draw at random, and one that fails.
  await rig.rows("SET $.position = point(1, 0)");
  await rig.runQuery(
    "SELECT c, iif($.position.x > 2, error('too far')) FROM cover c SAMPLE 2 -- any",
  );
  await nudge(rig);
  await nudge(rig);
  assert.match(await rig.text(".console .fault"), /too far/);
  await rig.runQuery("SELECT error(random())");
  await rig.runQuery(
    "SET $.drawn = (SELECT list(value) FROM (SELECT value FROM series(1, 999) SAMPLE 3))",
  );

  // A default gives way to a marker, and holds once that is gone.
  await rig.runQuery("SELECT $.spot");
  await rig.press("Place $.spot");
  const storing = "SET DEFAULT $.spot = point(7, 7); INSERT INTO units (position) VALUES ($.spot)";
  await rig.runQuery(storing);
  await rig.button("Remove the marker $.spot").click();
  await rig.runQuery(storing);

  const state =
    "SELECT $.drawn, $.kept, (SELECT count(*) FROM cover) AS n, list(position) FROM units";
  assert.deepEqual(await rig.value("SELECT position FROM units WHERE id = 4"), {
    x: 7,
    y: 7,
    z: 0,
  });
  assert.deepEqual(await rig.replay(state), await rig.rows(state));
  assert.match(
    readFileSync(`${rig.server.folder}/studio.vql`, "utf8"),
    /^-- .*studio\.db.*\n.*--seed 1 /,
  );
  assert.equal(await page.locator(".toast.error").count(), 0);
});

trial(
  "markers land on the floor that is clicked, and a click explains that floor",
  async (rig, page) => {
    await rig.start("Sandbox");
    const tower = floors([0, 0, 20, 12, 0], [10, 0, 18, 8, 9], [18, 0, 10, 8, 13]);
    await rig.drop({ "tower.obj": tower, "tower.mtl": "" });
    await rig.act(async () => {
      await rig.field("The world's options").fill("cell: 1");
      await page.keyboard.press("Enter");
    });
    await rig.runQuery(
      "SELECT position FROM ground(box(point(0, 0, 0), point(20, 10, 12))) g WHERE position.y > 1 ORDER BY distance(g, $.position) LIMIT 5",
    );
    await rig.choose("From above");
    await drag(rig, "position", await pixelOf(rig, "14, 9, 4"));
    assert.match(await rig.text(".chip"), /\(14, 9, 4\)/);
    assert.equal(await firstRow(rig), "(14, 9, 4)");
    assert.match(await whyOf(rig, "11, 9, 2"), /position\.y > 1\s+9\s+passes/);

    // As cells, the ceiling is in the way.
    await rig.act(() => rig.field("Cells").check());
    await drag(rig, "position", await pixelOf(rig, "12, 9, 6"));
    assert.match(await rig.text(".chip"), /\(12, 13, 6\)/);
    await page.getByLabel("up to this height").fill("4");
    assert.match(await whyOf(rig, "11, 0, 2"), /position\.y > 1\s+0\s+fails/);
    const { x, y } = await pixelOf(rig, "16, 0, 6");
    await rig.button("$.position").click();
    await rig.act(() => page.mouse.click(x, y));
    assert.match(await rig.text(".chip"), /\(16, 0, 6\)/);
  },
);

trial("a first marker is not walled in, and a world keeps its options and markers", async (rig) => {
  // A closed room stands on the middle of the diagonal, where the first marker would go.
  const line = (y: number) => (y < 3 || y > 9 ? "." : "@").repeat(7);
  const rows = Array.from(
    { length: 16 },
    (_, y) => `...${y > 3 && y < 9 ? "@.....@" : line(y)}......`,
  );
  await rig.start("Sandbox");
  await rig.drop({ "hall.obj": floors([0, 0, 9, 9, 0]) });
  await rig.runQuery("USE WORLD 'hall' WITH {cell: 0.5, step: 1.5}");
  await rig.runQuery("SELECT count(*) FROM ground() g WHERE isReachable($.position, g)");
  const marker = await rig.text(".chip");
  await rig.drop({ "cell.map": `type octile\nheight 16\nwidth 16\nmap\n${rows.join("\n")}\n` });
  assert.equal(await firstRow(rig), String(16 * 16 - 7 * 7));

  await rig.act(() => rig.field("World").selectOption("hall"));
  assert.deepEqual(await rig.value("SELECT worldInUse().options"), { cell: 0.5, step: 1.5 });
  assert.equal(await rig.text(".chip"), marker);

  // Nobody answers the question whether to replace it, which counts as no.
  await rig.drop({ "hall.obj": floors([0, 0, 2, 2, 0]) });
  assert.ok(Number(await rig.value("SELECT worldInUse().bounds.high.x")) > 9);
});

trial("the place is drawn and explained, in a join, a common table and a claim", async (rig) => {
  await rig.start("Sandbox", `${YARD} SET $.position = point(0, 2)`);
  const tall = /height > 1\s+0.5\s+fails/;
  for (const query of [
    "SELECT point(0, 1) AS direction, position AS spot FROM cover WHERE height > 1",
    "SELECT c.id, c.position FROM units u JOIN cover c ON distance(u, c) > 1 WHERE height > 1",
    "SELECT c, u.position FROM units u, cover c WHERE height > 1",
    "SELECT u.id, r.position FROM units u, cover c, ring(c, 0, 1) r WHERE height > 1",
    "WITH tall AS (SELECT c FROM cover c WHERE height > 1) SELECT t.position FROM tall t",
    "CLAIM assignee = 7 FOR SELECT c FROM cover c WHERE height > 1 ORDER BY distance(c, $.position) LIMIT 1",
  ]) {
    await rig.runQuery(query);
    assert.match(await whyOf(rig, "2, 2"), tall, query);
  }
  assert.match(await whyOf(rig, "4, 2"), /CLAIM\s+assignee = 7\s+9\s+fails/);

  await drag(rig, "position", await pixelOf(rig, "11, 1"));
  assert.match(await firstRow(rig), /\(10, 2, 0\)/);
  assert.match(await status(rig), /not claimed until you press Run/);
  await rig.act(() => rig.choose("Plan"));
  assert.match(await rig.text(".verdict table"), /ms\n.*Write.*Total/s);
  assert.equal(await rig.value("SELECT id FROM cover WHERE assignee = 7"), 3);
});

trial(
  "the path and the lines of sight follow a marker, as does the answer to placing one",
  async (rig, page) => {
    await rig.start("Sandbox", `${YARD} SET $.position = point(0, 2); SET $.enemy = point(11, 2)`);
    await rig.runQuery(
      "SELECT c, walkingPath(c, $.enemy) FROM cover c WHERE id = 3 AND distance(c, $.position) > 0",
    );
    await rig.press("Place $.enemy");
    const count = (kind: string) => page.locator(`.world .${kind}`).count();
    const kinds = () => Promise.all(["path", "clear", "blocked", "outline"].map(count));
    assert.deepEqual(await kinds(), [1, 1, 1, 1]);
    await drag(rig, "position", await pixelOf(rig, "8, 0"));
    assert.deepEqual(await kinds(), [1, 2, 0, 1]);
    await rig.field("Sight").uncheck();
    assert.deepEqual(await kinds(), [1, 0, 0, 1]);

    await rig.runQuery("SELECT $.enemy AS position");
    await nudge(rig, "enemy", "ArrowUp");
    assert.equal(await firstRow(rig), "(11, 1, 0)");
    await rig.press("Remove the marker $.enemy");
    assert.equal(await firstRow(rig), "(11, 2, 0)");
    await rig.runQuery("SELECT $.friend");
    await rig.press("Place $.friend");
    assert.match(await status(rig), /1 row/);
  },
);

trial("only ships are shown as ships, and whatever is left out is said", async (rig, page) => {
  const cube = "grow('fighter', '{ put SmallBlockArmorBlock (0, 0, 0) }')";
  await rig.start("Sandbox", `INSERT INTO ships SELECT ${cube} FROM series(1, 64)`);
  const cards = () => page.locator(".gallery .card").count();
  await rig.runQuery("SELECT s.id % 3 + 1 AS id, s.name, 1 AS member FROM ships s WHERE id > 3");
  assert.equal(await cards(), 0);
  await rig.runQuery(`SELECT ${cube} FROM series(1, 62)`);
  assert.match(await rig.text("[aria-label='The answer, drawn'] .note"), /2 further ships/);
  await rig.runQuery("SELECT id, name FROM ships");
  await rig.press("Show more (4 left)");
  assert.equal(await cards(), 64);

  await rig.drop({ "hall.obj": floors([0, 0, 9, 9, 0]) });
  assert.ok(await page.locator(".world").isVisible());
  await rig.runQuery("SELECT position FROM lattice(box(point(0, 0, 0), point(149, 0, 149)), 1)");
  await page.getByText("Only the first 20,000 points of 22,500").waitFor();
});

trial(
  "a mesh shows its polygons and its obstacles, and a path goes round them",
  async (rig, page) => {
    await rig.start("Sandbox");
    await rig.drop({ "yard.obj": floors([0, 0, 24, 16, 0], [2, 2, 7, 7, 4]) });
    await rig.act(async () => {
      await rig.field("The world's options").fill("kind: 'mesh', radius: 0.5");
      await page.keyboard.press("Enter");
    });
    await rig.choose("From above");
    const scene = async () => {
      await rig.settled();
      return page.locator(".world canvas").screenshot({ mask: [page.locator(".world .tools")] });
    };
    const withMesh = await scene();
    await rig.field("Navigation mesh").uncheck();
    const bare = await scene();
    assert.notDeepEqual(withMesh, bare);
    await rig.runQuery(`
    CREATE COLLECTION trucks; CREATE OBSTACLES parked FROM trucks BLOCKING 'both';
    INSERT INTO trucks VALUES (box(point(11, 0, 3), point(14, 3, 13))),
      (polygon([point(17, 0, 10), point(21, 0, 12), point(18, 0, 14)]))`);
    assert.notDeepEqual(await scene(), bare);

    await rig.field("Navigation mesh").check();
    await rig.runQuery("SELECT snap(point(20, 0, 7)) AS position, $.position AS start");
    await drag(rig, "position", await pixelOf(rig, "9, 0, 9"));
    const path = await page.locator("polyline.path").getAttribute("points");
    assert.ok((path ?? "").split(" ").length > 2, path ?? "no path");
    await rig.choose("Tilted");
    await rig.shoot("mesh");
  },
);
