// How long the user waits, measured inside the page: from a click until its outcome is on show.

import { launch, Rig } from "./rig";

const SEEDS = [1, 2, 3];
const PICKS = 8;

/** PCGSEPy's time to its first population, as measured on another machine, in milliseconds. */
const PCGSEPY_FIRST_FLEET = 53_000;

/** Milliseconds from clicking the primary button until the map is redrawn, and until its pictures are there. */
function timeClick(rig: Rig): Promise<[answered: number, pictured: number]> {
  return rig.page.evaluate(`(async () => {
    const until = (condition) => new Promise((done) => {
      const look = () => condition() && (observer.disconnect(), done(performance.now() - start));
      const observer = new MutationObserver(look);
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      look();
    });
    const tally = () => document.querySelector(".archive .tally")?.textContent;
    const [before, start] = [tally(), performance.now()];
    document.querySelector(".archive .primary").click();
    return [await until(() => tally() !== before), await until(() => !document.querySelector(".bin span.picture"))];
  })()`);
}

function row(what: string, times: number[], target?: number): string {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1] ?? 0, sorted.at(-1) ?? 0].map(Math.round);
  return `| ${what} | ${median} ms | ${worst} ms | ${target ? `${target} ms` : ""} |`;
}

const browser = await launch();
const fleets: number[] = [];
const steps: [number, number][] = [];
for (const seed of SEEDS) {
  const rig = await Rig.open(browser, seed);
  await rig.button("Grow the fleet").waitFor();
  fleets.push((await timeClick(rig))[1]);
  for (let pick = 0; pick < PICKS; pick++) {
    const bins = rig.page.locator("button.bin");
    await bins.nth((pick * 7) % (await bins.count())).click();
    await rig.settled();
    steps.push(await timeClick(rig));
  }
  await rig.close();
}
await browser.close();

console.log("| from the click until | median | worst | target |\n|---|---|---|---|");
console.log(row("the first fleet, with every picture", fleets, 3000));
console.log(
  row(
    "a pick and three automatic steps are answered",
    steps.map(([answered]) => answered),
    300,
  ),
);
console.log(
  row(
    "the same, with the new pictures",
    steps.map(([, pictured]) => pictured),
  ),
);
const ratio = PCGSEPY_FIRST_FLEET / Math.max(...fleets);
console.log(`\nPCGSEPy's recorded 53 s is ${ratio.toFixed(0)} times the slowest first fleet.`);
