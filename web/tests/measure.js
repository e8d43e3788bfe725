// Times the page from an event to its answer, by the page's own clock. Nothing is asserted.

import { launch, PAGE } from "./browser.js";

/** A quick hand. With no pause, a click competes with the painting of the last answer. */
const PAUSE_MS = 200;
/** A quick player, who reads the hints before the next jump. */
const THOUGHT_MS = 1000;
/** The English holes other than the centre, up to symmetry. */
const OFF_CENTRE = ["c1", "d1", "c2", "d2", "c3", "d3"];

const browser = await launch();

/** Runs in the page. `answered` is fulfilled with the time at which the next answer is shown. */
function watch() {
  let fulfil;
  const expect = () => (window.answered = new Promise((resolve) => (fulfil = resolve)));
  const note = ([{ target }]) => target.ariaBusy === "false" && fulfil(performance.now());
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  expect();
  window.timeClick = async (selector, pick) => {
    const [all, began] = [document.querySelectorAll(selector), performance.now()];
    if (all.length === 0) return null;
    expect();
    all[pick % all.length].click();
    return (await window.answered) - began;
  };
}

let seed = 1;

/** Opens the page for `steps`, and returns the time of its first answer. */
async function session(hash, steps = () => {}) {
  const page = await browser.newPage();
  await page.addInitScript(watch);
  await page.goto(`${PAGE}#${hash}`);
  const opening = await page.evaluate(() => window.answered);
  // Adds a sample, unless there is nothing to click.
  const click = async (samples, selector, pause = 0) => {
    await page.waitForTimeout(pause);
    seed = (seed * 48271) % 2147483647;
    const time = await page.evaluate((args) => window.timeClick(...args), [selector, seed]);
    return time !== null && samples.push(time);
  };
  await steps(click);
  await page.close();
  return opening;
}

function report(title, samples) {
  const sorted = samples.map(Math.round).sort((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)];
  console.log(`${title} (${samples.length}): median ${median} ms, worst ${worst} ms`);
}

const openings = [];
for (let run = 0; run < 7; run++) openings.push(await session("board=1111"));
report("first verdict", openings);

for (const pause of [PAUSE_MS, 0]) {
  const edits = [];
  for (const board of ["1111", "11010011", "110100110101"]) {
    await session(`board=${board}`, async (click) => {
      for (let count = 0; count < 40; count++) {
        await click(edits, "#board .cell:not(.margin)", pause);
      }
    });
  }
  report(`edit of a short line, ${pause} ms after the last answer`, edits);
}

for (const [holes, pause] of [
  [["d4", "d4", "d4", "d4"], 0],
  [OFF_CENTRE, 0],
  [OFF_CENTRE, THOUGHT_MS],
]) {
  const hints = [];
  for (const hole of holes) {
    await session(`board=english&vacate=${hole}&finish=${hole}&view=play`, async (click) => {
      let isGoing = await click(hints, "#with-hints");
      while (isGoing) isGoing = await click(hints, "#next .solvable", pause);
    });
  }
  report(`English hints for ${holes}, ${pause} ms after the last`, hints);
}
await browser.close();
