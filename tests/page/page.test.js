// The page that `export --to html` writes, in Chromium.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, PHONE, ROOT, cleanUp, playedByEngine, saved, seen, twenty48, verify, withPage } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const SHORT_KEYS = "asdwasdwaassdd";
const SHORT_GAME = saved(`seed: 42\nkeys: ${SHORT_KEYS}`);
const LONG_GAME = join(ROOT, "replays/standard-win.2048");
/** On a solved board, so that its review is the same with any engine. */
const POOR_GAME = saved(`size: 2x3\nseed: 4\nkeys: ${"dsaw".repeat(30)}`);

after(cleanUp);

/**
 * @param {Page} page
 * @param {string} file
 */
async function assertShowsTheEndOf(page, file) {
  const { board, score, moves } = verify(file);
  assert.deepEqual(await seen(page), { board, score, moves }, file);
}

/**
 * @param {Page} page
 * @param {number} moves
 */
async function assertAtMove(page, moves) {
  assert.equal((await seen(page)).moves, moves);
}

test("the last board and score are those of verify, for every rule set, shape and format", async () => {
  const frozen = readdirSync(join(ROOT, "replays")).filter((name) => /\.(2048|vrs)$/.test(name));
  const files = frozen.map((name) => join(ROOT, "replays", name));
  for (const [rules, size] of [["classic", "2x2"], ["cascade", "4x4"], ["cascade", "2x8"], ["standard", "8x2"], ["cascade", "8x8"], ["standard", "5x7"]]) {
    files.push(playedByEngine("--rules", rules, "--size", size, "--max-moves", "600"));
  }
  files.push(saved(`seed: 1\nboard: ${2 ** 40} ${2 ** 40} ./. . 2\nkeys: asd`), saved("seed: 1\nkeys:"));
  // Other people's games are not in the repository.
  const others = process.env.TWENTY48_GAMES;
  if (others !== undefined) {
    files.push(...readdirSync(others).filter((name) => /^(verse|rpl1)/.test(name)).map((name) => join(others, name)));
  }
  for (const file of files) {
    await withPage(file, {}, async (page) => {
      await page.keyboard.press("End");
      await assertShowsTheEndOf(page, file);
      await assertShowsTheEndOf(page, saved((await page.textContent("#replay")) ?? ""));
    });
  }
});

test("each step slides the tiles to the board that its keys give", async () => {
  await withPage(SHORT_GAME, {}, async (page) => {
    await page.evaluate(() => document.addEventListener("transitionrun", () => (document.title = "slid")));
    for (let keys = 1; keys <= SHORT_KEYS.length; keys++) {
      const part = saved(`seed: 42\nkeys: ${SHORT_KEYS.slice(0, keys)}`);
      if (verify(part).moves > (await seen(page)).moves) await page.keyboard.press("ArrowRight");
      await assertShowsTheEndOf(page, part);
    }
    assert.equal(await page.title(), "slid");
  });
});

test("the keyboard plays, pauses, steps and changes the speed", async () => {
  await withPage(LONG_GAME, {}, async (page) => {
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await assertAtMove(page, 1);
    await page.keyboard.press("Space");
    await page.waitForFunction(() => parseInt(document.getElementById("move")?.textContent ?? "") > 2);
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
    for (const key of "++++++-+") await page.keyboard.press(key);
    assert.equal(await page.inputValue("#speed"), "64");
    await page.keyboard.press("Space");
    await page.getByText("The recording ends here.").waitFor({ timeout: 120_000 });
    await assertShowsTheEndOf(page, LONG_GAME);
    await page.keyboard.press("Home");
    await assertAtMove(page, 0);
  });
});

test("touch steps, swipes, seeks and plays", async () => {
  await withPage(LONG_GAME, { device: PHONE }, async (page) => {
    for (const button of ["#last", "#first", "#forward", "#forward", "#back"]) await page.tap(button);
    await assertAtMove(page, 1);

    const board = await page.locator("#board").boundingBox();
    assert.ok(board);
    const screen = await page.context().newCDPSession(page);
    const at = (/** @type {number} */ across) => [{ x: board.x + across, y: board.y + 50 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(40) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(140) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.getByText("2 / 1,100").waitFor();

    await page.tap("#timeline");
    assert.ok(Math.abs((await seen(page)).moves - 550) < 10);
    await page.tap("#board");
    assert.equal(await page.textContent("#play"), "Pause");
  });
});

test("the moments of the review stand on the timeline, and lead to their boards", async () => {
  /** @type {{ accuracy: number, moments: { move: number, board: number[][], reason: string }[] }} */
  const { accuracy, moments } = JSON.parse(twenty48("analyze", "--json", POOR_GAME));
  assert.ok(moments.length > 1);
  await withPage(POOR_GAME, { options: [] }, async (page) => {
    assert.equal(await page.textContent("h2"), `Accuracy ${Math.floor(accuracy)}`);
    const graph = await page.locator("polygon").boundingBox();
    assert.ok(graph && graph.width > 300 && graph.height > 40);
    for (const [index, moment] of moments.entries()) {
      await page.locator("#moments button").nth(index).click();
      assert.deepEqual((await seen(page)).board, moment.board);
      assert.ok((await page.textContent("#note"))?.includes(moment.reason));
      assert.equal(await page.textContent("#flags [aria-current=true]"), String(index + 1));
    }
    const [first, second] = moments.map((moment) => moment.move).sort((one, other) => one - other);
    for (const key of ["End", ...moments.map(() => "["), "]"]) await page.keyboard.press(key);
    await assertAtMove(page, second - 1);
    await page.keyboard.press("[");
    await assertAtMove(page, first - 1);
  });
});

test("the board and its buttons fit a phone and a desktop, and follow light and dark", async () => {
  const files = ["4x4", "8x2", "2x8"].map((size) => saved(`size: ${size}\nseed: 1\nplayer: ${"W".repeat(40)}\nkeys: asd`));
  for (const device of [PHONE, DESKTOP]) {
    for (const file of files) {
      await withPage(file, { device }, async (page) => {
        const window = page.viewportSize();
        const controls = await page.locator(".controls").boundingBox();
        assert.ok(window && controls && controls.y + controls.height <= window.height);
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= window.width);
        const red = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
        assert.ok((await red()) > 200);
        await page.emulateMedia({ colorScheme: "dark" });
        assert.ok((await red()) < 50);
      });
    }
  }
});

test("a name stays text, and a wrong claim is told", async () => {
  const name = "</title></pre><img src=x>{{script}}&lt;";
  await withPage(saved(`seed: 42\nplayer: ${name}\nscore: 9000\nkeys: a`), {}, async (page) => {
    assert.ok((await page.textContent("h1"))?.startsWith(name) && (await page.title()).startsWith(name));
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(verify(saved((await page.textContent("#replay")) ?? "")).player, name);
    assert.match(await page.innerText("header"), /claims 9,000/);
  });
});
