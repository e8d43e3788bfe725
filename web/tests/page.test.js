// The page as people use it. PEGPROOF names the command that its answers are compared with.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { launch, PAGE, settled } from "./browser.js";

const PEGPROOF = process.env.PEGPROOF ?? "pegproof";
const ENGLISH = "board=english&vacate=d4&finish=d4";
/** Sliding pieces keep their order, but no prover knows that, and there are 10^17 positions. */
const HARD = `rule=A0:0A&rule=B0:0B&board=${"A0B0".repeat(15)}&goal=${"B0A0".repeat(15)}`;

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** Every test also holds that the page asks for nothing, and that nothing goes wrong unseen. */
function scenario(name, hash, steps, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ offline: true, ...options });
    context.setDefaultTimeout(90_000);
    const faults = [];
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(PAGE) && !/^(blob|data):/.test(url)) faults.push(url);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await page.goto(hash ? `${PAGE}#${hash}` : PAGE);
      await settled(page);
      // A loaded machine must not turn a verdict into "unknown".
      await page.selectOption("#seconds", "600");
      await settled(page);
      await steps(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

const text = (page, selector) => page.locator(selector).innerText();
const cell = (page, name) => page.locator(`#board [aria-label^="${name}:"]`);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const namesOf = (page, kind) => page.locator(`#board .${kind} .name`).allTextContents();
const position = (page) =>
  page.locator("#board .piece").evaluateAll((all) => all.map((p) => p.dataset.symbol).join(""));

async function headline(page) {
  await settled(page);
  return text(page, "#headline");
}

function visit(page, hash) {
  return page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      }).then(() => {}),
    hash,
  );
}

/** Waits until a click on the board has become this text in a field. */
async function becomes(page, selector, value) {
  const holds = ([selector, value]) => document.querySelector(selector).value === value;
  await page.waitForFunction(holds, [selector, value]);
  await settled(page);
}

async function save(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "utf8");
}

scenario("it opens on an example with its reason on the board", "", async (page) => {
  assert.equal(await headline(page), "Unsolvable");
  assert.equal(await position(page), "011110");
  assert.equal(await page.locator("#board .arrow").count(), 2);
  assert.match(await text(page, "#story"), /Play it out. That gives 4 positions/);
  await press(page, "Next step");
  assert.equal(await position(page), "100110");
});

scenario("each example gets the command's verdict and a valid certificate", "", async (page) => {
  const values = (options) => options.map((option) => option.value).filter(Boolean);
  const examples = await page.locator("#examples option").evaluateAll(values);
  assert.ok(examples.length > 10);
  for (const example of examples) {
    await page.selectOption("#examples", example);
    const verdict = (await headline(page)).toLowerCase();
    const options = new URLSearchParams(example);
    const flags = [...options].flatMap(([key, value]) => {
      if (key === "board") return value;
      return value === "true" ? `--${key}` : value.split("\n").map((one) => `--${key}=${one}`);
    });
    const own = JSON.parse(spawnSync(PEGPROOF, ["check", "--json", ...flags]).stdout);
    assert.equal(verdict, own.verdict, example);
    const input = await save(page, "Certificate");
    execFileSync(PEGPROOF, ["verify", "-"], { input });
    const { claim } = JSON.parse(input);
    assert.deepEqual([claim.start, claim.verdict], [own.board, verdict]);
  }
});

scenario("clicks set the start, the finish and the goal", "board=1111", async (page) => {
  await cell(page, "2").click();
  await becomes(page, "#text", "1101");
  assert.equal(await headline(page), "Solvable");
  await page.getByLabel("Finish", { exact: true }).check();
  await cell(page, "0").click();
  await becomes(page, "[name=finish]", "0");
  assert.equal(await headline(page), "Unsolvable");
  await page.getByLabel("Goal", { exact: true }).check();
  await cell(page, "0").click();
  await becomes(page, "[name=goal]", "?000");
  await cell(page, "1").click();
  await becomes(page, "[name=goal]", "?100");
  assert.equal(await headline(page), "Solvable");
  await page.getByLabel("Start", { exact: true }).check();
  await cell(page, "-1").click();
  await becomes(page, "#text", "11101");
  await page.waitForURL(/#goal=0\?100&board=11101$|#board=11101&goal=0\?100$/);
});

scenario("a board can be pasted and reshaped", "board=triangle&vacate=a1", async (page) => {
  await page.getByLabel("Shape", { exact: true }).check();
  await cell(page, "e5").click();
  await becomes(page, "#text", "0___/11__/111_/1111/1111");
  assert.match(await text(page, "#reading"), /14 cells.*triangular/);
  await page.selectOption("#kind", "plain");
  await page.fill("#text", "#oo\no.o\nooo");
  await settled(page);
  assert.equal(await position(page), "11101111");
  await press(page, "Add a cell in row 0, column 2");
  await becomes(page, "#text", "_1_/_11/101/111");
});

scenario("rules of one's own replace the game", "board=101", async (page) => {
  assert.equal(await headline(page), "Unsolvable");
  await page.selectOption("#game", "own");
  await page.fill("#rule", "101:010");
  assert.equal(await headline(page), "Solvable");
  await page.fill("#rule", "");
  assert.equal(await headline(page), "No answer");
});

scenario("each kind of reason is on the board", "board=11011011011011011011", async (page) => {
  const flags = ["check", "11011011011011011011", "--json", "--explain"];
  const { culprit } = JSON.parse(spawnSync(PEGPROOF, flags).stdout).reason;
  const marked = (await namesOf(page, "marked")).map(Number);
  assert.deepEqual([marked[0], marked.at(-1)], culprit);
  await visit(page, "board=european&vacate=d4");
  await settled(page);
  assert.equal(await page.locator("#board .numbered").count(), 37);
  assert.match(await text(page, "#slide-text"), /No jump changes the sum of the labels/);
  const struck = await namesOf(page, "struck");
  await press(page, "Next step");
  assert.equal(new Set([...struck, ...(await namesOf(page, "struck"))]).size, 37);
});

scenario("a solution can be stepped through and drawn", "board=1101&finish=1", async (page) => {
  const seen = [await position(page)];
  for (const _ of [1, 2]) {
    await press(page, "Next step");
    seen.push(await position(page));
  }
  assert.deepEqual(seen, ["011010", "000110", "001000"]);
  assert.match(await save(page, "Figure"), /^<svg.*Verdict: solvable/s);
  assert.match(await save(page, "LaTeX"), /tikzpicture/);
});

scenario("hints name the losing jump, and undo mends it", `${ENGLISH}&view=play`, async (page) => {
  for (const [from, to] of [
    ["d2", "d4"],
    ["d5", "d3"],
    ["b4", "d4"],
  ]) {
    await cell(page, from).click();
    await cell(page, to).click();
    await settled(page);
  }
  assert.equal(await page.locator("#next .solvable, #next .unsolvable").count(), 0);
  await page.getByLabel("Hints").check();
  assert.equal(await headline(page), "Can be won");
  assert.deepEqual(await page.locator("#next .unsolvable").allTextContents(), ["d3-d5"]);
  await press(page, "d3-d5 loses");
  assert.equal(await headline(page), "Lost");
  assert.equal(await text(page, "#detail"), "The game was lost by jump 4, d3-d5.");
  await press(page, "Undo");
  assert.equal(await headline(page), "Can be won");
});

scenario("hints that are worked out ahead agree with the command", "", async (page) => {
  await visit(page, "board=english&vacate=c1&finish=c1&view=play&hints=true");
  const played = [];
  while (played.length < 14) {
    assert.equal(await headline(page), "Can be won");
    const jump = page.locator("#next .solvable").first();
    played.push(await jump.textContent());
    await jump.click();
  }
  await settled(page);
  const moves = played.join(" ");
  const args = ["play", "english", "--vacate", "c1", "--finish", "c1", "--json", "--moves", moves];
  const { next } = JSON.parse(execFileSync(PEGPROOF, args));
  for (const verdict of ["solvable", "unsolvable"]) {
    const names = next.filter((one) => one.verdict === verdict).map(({ move }) => move.join("-"));
    assert.notEqual(names.length, 0);
    assert.deepEqual(await page.locator(`#next .${verdict}`).allTextContents(), names);
  }
});

scenario("following the hints wins every kind of game", "", async (page) => {
  for (const problem of [
    "board=11010011",
    "board=triangle&vacate=1&numbering=1",
    "board=0111&ring=true",
    "board=petersen&vacate=0",
    "board=RHB&game=swap",
    "board=000/000&game=domino",
    "board=AAB&rule=AA:0B&rule=BB:0A",
  ]) {
    await visit(page, `${problem}&view=play&hints=true`);
    while ((await headline(page)) === "Can be won") {
      await page.locator("#next .solvable").first().click();
    }
    assert.equal(await headline(page), "Won", problem);
  }
});

scenario("one's own numbers break, hold or prove", "board=1111&view=invariant", async (page) => {
  await page.getByLabel("Number for a peg on 1", { exact: true }).fill("1");
  assert.equal(await headline(page), "Broken");
  assert.equal(await page.locator("#board .arrow").count(), 1);
  assert.match(await text(page, "#finding"), /The jump \S+ breaks them/);
  await page.fill("#list", "1, 1, 0");
  assert.equal(await headline(page), "It holds");
  assert.deepEqual(await namesOf(page, "struck"), ["-1", "2"]);

  await visit(page, "board=11100&bounded=true&finish=4&view=invariant&weights=0,1,1,2,3");
  assert.equal(await headline(page), "A proof");
  execFileSync(PEGPROOF, ["verify", "-"], { input: await save(page, "Certificate") });
  await page.getByLabel("Number for a peg on 4").click();
  await page.keyboard.type("7/2");
  assert.equal(await headline(page), "Broken");
  assert.equal(await page.inputValue("#list"), "0, 1, 1, 2, 7/2");
});

scenario("the solvable lines can be browsed", "board=1111&view=lines", async (page) => {
  assert.equal(await headline(page), "13 lines");
  await page.fill("#pegs", "20");
  assert.equal(await headline(page), "1,695 lines");
  await press(page, "110101");
  assert.equal(await headline(page), "Solvable");
  assert.equal(await position(page), "01101010");
});

scenario("a true certificate is valid, and a forged one is not", "view=verify", async (page) => {
  const proof = spawnSync(PEGPROOF, ["check", "10011", "--bounded", "--proof", "-"]).stdout;
  await page.setInputFiles("#file", { name: "proof.json", mimeType: "text/json", buffer: proof });
  await page.locator("#claims p").waitFor();
  assert.equal(await headline(page), "Valid");
  assert.equal(await position(page), "10011");
  await page.fill("#pasted", String(proof).replace('"10011"', '"01011"'));
  assert.equal(await headline(page), "Rejected");
  assert.equal(await position(page), "");
});

scenario("errors are the library's, and leave no old answer", "board=1101", async (page) => {
  await page.fill("#text", "ooo");
  assert.equal(await headline(page), "No answer");
  assert.match(await text(page, "#error"), /cannot tell peg from hole/);
  assert.equal(await position(page), "");
  assert.equal(await page.locator("#story").isVisible(), false);
  // An option that was passed over would pose another problem.
  for (const [hash, cause] of [
    ["board=1101&bonded=true", /unknown field `bonded`/i],
    ["board=1101&board=11", /given twice/],
    ["board=1101&bounded=yes", /true or false/],
    ["board=1101&view=play&moves=3>1", /illegal/],
  ]) {
    await visit(page, hash);
    assert.equal(await headline(page), "No answer");
    assert.match(await text(page, "#error"), cause);
  }
});

scenario("markup in the address stays text", "", async (page) => {
  const markup = "<b/id=x>y";
  const graph = `${markup} p\np q`;
  for (const [options, place] of [
    [{ board: markup }, "#error"],
    [{ board: "11", [markup]: "1" }, "#error"],
    [{ board: "11", view: "invariant", labels: markup }, "#error"],
    [{ graph, "graph-format": "edges", vacate: "q" }, "#story"],
    [{ graph, "graph-format": "edges", vacate: "q", view: "play" }, "#next"],
  ]) {
    await visit(page, String(new URLSearchParams(options)));
    await settled(page);
    assert.ok((await text(page, place)).includes("<b"), await text(page, "#panel"));
    assert.equal(await page.locator("b, #x").count(), 0);
  }
});

scenario("long work can be cancelled or overtaken", "", async (page) => {
  await visit(page, HARD);
  await press(page, "Cancel");
  assert.equal(await headline(page), "No answer");
  assert.equal(await text(page, "#error"), "Cancelled.");
  await page.selectOption("#seconds", "2");
  assert.match(await headline(page), /Unknown|No answer/);
  assert.match(await text(page, "#panel"), /limit was reached/);
  await page.selectOption("#seconds", "600");
  await page.locator("#cancel").waitFor();
  await page.selectOption("#examples", "board=11010011");
  assert.equal(await headline(page), "Solvable");
});

scenario("the keyboard alone edits and plays", "board=1111", async (page) => {
  const keys = async (...all) => {
    for (const key of all) {
      await page.keyboard.press(key);
      await settled(page);
    }
  };
  await page.focus("#examples");
  await keys("Tab", "Tab", "ArrowRight", "ArrowRight", "Enter");
  await becomes(page, "#text", "1101");
  await keys("Shift+Tab", "ArrowRight", "Tab", "ArrowLeft", "ArrowLeft", "Space");
  await keys("ArrowRight", "ArrowRight", "Space");
  assert.equal(await position(page), "000110");
  await keys("Space", "ArrowRight", "ArrowRight", "Enter");
  assert.equal(await headline(page), "Won");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  const steps = async (page) => {
    await page.evaluate(axe.source);
    for (const view of ["decide", "play&hints=true", "invariant", "lines", "verify"]) {
      await visit(page, `board=triangle&vacate=a1&view=${view}`);
      await settled(page);
      const { violations } = await page.evaluate(() => window.axe.run());
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      assert.deepEqual(faults, [], view);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  };
  const options = { colorScheme, viewport: { width, height: 800 } };
  scenario(`each view is accessible, ${colorScheme} at ${width} pixels`, "", steps, options);
}
