// Times each ordering in two builds of the page, by turns: node web/bench-orders.mjs EARLIER.html
import { pathToFileURL } from "node:url";
import { PAGE, launch } from "./browser.mjs";

const RUNS = 5;
const SEARCHES = [
  "branching=10&depth=8&order=accuracy:0.7&trials=200",
  "branching=10&depth=8&order=eval&trials=400",
  "branching=10&depth=8&order=random&values=100&trials=100",
  "branching=10&depth=8&model=correlated&order=killer&trials=200",
  "branching=10&depth=8&model=correlated&order=hash%2Bkiller%2Bhistory&trials=400",
  "game=chess&depth=6&order=hash%2Bmvv-lva%2Bkiller%2Bhistory&limit=40",
  "branching=2&depth=24&order=random&trials=100",
  "branching=4&depth=12&order=random&trials=200",
  "branching=10&depth=8&order=random&trials=200",
];

const browser = await launch();

/** @type {(file: URL, search: string) => Promise<number>} */
async function milliseconds(file, search) {
  const page = await browser.newPage();
  await page.goto(`${file.href}#lab?algorithm=alpha-beta&${search}`);
  await page.waitForFunction(() => document.getElementById("status")?.textContent === "Finished.");
  const taken = await page.evaluate(() => performance.now());
  await page.close();
  return taken;
}

for (const search of SEARCHES) {
  const ratios = [];
  for (let run = 0; run < RUNS; run++) {
    ratios.push((await milliseconds(pathToFileURL(process.argv[2]), search)) / (await milliseconds(PAGE, search)));
  }
  console.log(`${search}: ${ratios.sort((one, other) => one - other)[RUNS >> 1].toFixed(2)} times as fast`);
}
await browser.close();
