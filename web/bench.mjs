// Measures the page beside the command, in one run: node web/bench.mjs target/release/plylab
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { PAGE, launch } from "./browser.mjs";

const RUNS = 5;

/** @type {(times: number[]) => number} */
const median = (times) => Math.round([...times].sort((one, other) => one - other)[times.length >> 1]);

const browser = await launch();
/** @type {Record<string, number[]>} */
const times = { tree: [], table: [], pause: [], native: [], step: [], slowest: [] };
for (let run = 0; run < RUNS; run++) {
  const started = performance.now();
  execFileSync(process.argv[2], ["run", "--format", "csv"]);
  times.native.push(performance.now() - started);

  const page = await browser.newPage();
  await page.goto(`${PAGE.href}#lesson`);
  await page.waitForSelector("#figure svg");
  times.tree.push(await page.evaluate(() => performance.now()));
  const [table, pause] = await page.evaluate(async () => {
    const begun = performance.now();
    let [last, longest] = [begun, 0];
    document.getElementById("tab-lab")?.click();
    while (document.getElementById("status")?.textContent !== "Finished.") {
      await new Promise((resume) => setTimeout(resume, 10));
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    return [last - begun, longest];
  });
  times.table.push(table);
  times.pause.push(pause);
  await page.goto(`${PAGE.href}#lesson?game=tic-tac-toe&order=killer+history&step=9000`);
  await page.waitForSelector("#memory");
  const steps = await page.evaluate(async () => {
    const taken = [];
    for (let step = 0; step < 51; step++) {
      const begun = performance.now();
      document.getElementById("forward")?.click();
      await new Promise(requestAnimationFrame);
      taken.push(performance.now() - begun);
    }
    return taken;
  });
  times.step.push(median(steps));
  times.slowest.push(Math.max(...steps));
  await page.close();
}
await browser.close();

const [table, native] = [median(times.table), median(times.native)];
console.log(`Size: ${(statSync(PAGE).size / 1e6).toFixed(2)} MB`);
console.log(`First tree: ${median(times.tree)} ms`);
console.log(`Default table: ${table} ms, ${(table / native).toFixed(2)} times the command's ${native} ms`);
console.log(`Longest pause while it runs: ${median(times.pause)} ms`);
console.log(`A step through tic-tac-toe: ${median(times.step)} ms, and ${median(times.slowest)} ms for the slowest of 51`);
