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

/** Its moments lie close together. */
const CROWDED_GAME = join(ROOT, "tests/cases/wrong-reason.txt");
const REVIEWED = ["--effort", "fast"];

/** @type {import("./harness.js").Device} */
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

after(cleanUp);

/**
 * Whether all of an element is in the window.
 * @param {Page} page
 * @param {string} selector
 */
async function assertInView(page, selector) {
  const [box, window] = [await page.locator(selector).boundingBox(), page.viewportSize()];
  assert.ok(box && window && box.x >= 0 && box.y >= 0, selector);
  assert.ok(box.x + box.width <= window.width && box.y + box.height <= window.height, selector);
}

/**
 * @param {Page} page
 * @param {string} selector Of several elements.
 */
async function assertApart(page, selector) {
  const boxes = await page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 1);
  for (const [index, one] of boxes.entries()) {
    for (const other of boxes.slice(0, index)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      assert.ok(Math.min(across, down) < 0.5, JSON.stringify([one, other]));
    }
  }
}

/**
 * @param {Page} page
 * @param {{ x: number, y: number }[]} points
 */
async function dragFinger(page, points) {
  const screen = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    await screen.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints: [point] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * The contrast ratio of WCAG.
 * @param {string[]} colours Two, as `rgb(1, 2, 3)`.
 */
function contrast(...colours) {
  const [one, other] = colours.map((colour) => {
    const channels = Array.from(colour.matchAll(/\d+/g), ([digits]) => Number(digits) / 255);
    const [red, green, blue] = channels.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one, other) / Math.min(one, other);
}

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
    await dragFinger(page, [40, 140].map((across) => ({ x: board.x + across, y: board.y + 50 })));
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

test("each number of close moments can be tapped, and brings both directions and its sentence into view", async () => {
  /** @type {{ moments: { move: number, played: string, best: string }[] }} */
  const { moments } = JSON.parse(twenty48("analyze", "--json", ...REVIEWED, CROWDED_GAME));
  await withPage(CROWDED_GAME, { device: SMALL_PHONE, options: REVIEWED }, async (page) => {
    await page.locator("#flags button[style]").first().waitFor();
    await assertApart(page, "#flags button");
    for (const list of ["#flags", "#moments"]) {
      for (const [index, { move, played, best }] of moments.entries()) {
        await page.locator(`${list} button`).nth(index).tap();
        for (const part of ["#board", "#note", `#played[data-to=${played}]`, `#better[data-to=${best}]`]) {
          await assertInView(page, part);
        }
        await assertAtMove(page, move - 1);
      }
    }
    await page.tap("#first");
    assert.equal(await page.locator(".slide:visible").count(), 0);
  });
});

test("moments at one move of a long game, or at its ends, keep their numbers apart and on the page", async () => {
  await withPage(POOR_GAME, { device: SMALL_PHONE, options: [] }, async (page) => {
    const html = await page.evaluate(() => document.documentElement.outerHTML);
    const { moves } = verify(POOR_GAME);
    for (const move of [1, moves]) {
      const unflagged = html.replaceAll(/<button title="Move.*?<\/button>/g, "");
      await page.setContent(unflagged.replaceAll(/data-move="\d+"/g, `data-move="${move}"`));
      await page.locator("#flags button[style]").first().waitFor();
      await assertApart(page, "#flags button");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  });
});

test("the score and the move counter stay apart in a low window", async () => {
  const device = { ...PHONE, viewport: { width: 640, height: 360 } };
  await withPage(LONG_GAME, { device }, async (page) => {
    await page.tap("#last");
    await assertApart(page, ".figures b, .figures span, header, #board, .controls");
    await assertApart(page, ".figures div");
    await page.evaluate(() => {
      for (const figure of document.querySelectorAll(".figures b")) figure.textContent = figure.id === "move" ? "22,283 / 22,283" : "629,680";
    });
    assert.ok(await page.locator(".figures").evaluate((row) => row.scrollWidth <= row.clientWidth));
    for (const part of ["#score", "#move", "#board", ".controls"]) await assertInView(page, part);
  });
});

test("Space plays after a click, and presses a button that Tab has reached", async () => {
  await withPage(CROWDED_GAME, { options: REVIEWED }, async (page) => {
    for (const button of ["#back", "#flags button", "#moments button", "summary"]) {
      await page.locator(button).first().click();
      const before = await page.textContent("#move");
      await page.keyboard.press("Space");
      await page.waitForFunction((before) => document.getElementById("move")?.textContent !== before, before);
      await page.keyboard.press("Home");
    }
    await page.click("#back");
    for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
    await assertAtMove(page, 1);
    assert.equal(await page.textContent("#play"), "Play");
  });
});

test("a finger on the graph scrolls without seeking, and seeks when it goes sideways", async () => {
  await withPage(CROWDED_GAME, { device: SMALL_PHONE, options: REVIEWED }, async (page) => {
    await page.locator(".track").scrollIntoViewIfNeeded();
    const middle = async () => {
      const graph = await page.locator(".track").boundingBox();
      assert.ok(graph);
      return { x: graph.x + graph.width / 2, y: graph.y + graph.height / 2 };
    };
    const { x, y } = await middle();
    await dragFinger(page, [100, 70, 40, 0].map((left) => ({ x: x - left, y })));
    const half = verify(CROWDED_GAME).moves / 2;
    await page.waitForFunction((half) => Math.abs(parseInt(document.getElementById("move")?.textContent ?? "") - half) < 3, half);

    await page.keyboard.press("Home");
    const scrolled = await page.evaluate(() => scrollY);
    await dragFinger(page, [0, 10, 40, 80, 120].map((up) => ({ x: x + up / 20, y: y - up })));
    await page.waitForFunction((before) => scrollY > before, scrolled);
    await assertAtMove(page, 0);
  });
});

test("without JavaScript the page shows the last board and the score, and no dead buttons", async () => {
  await withPage(LONG_GAME, { device: { ...PHONE, javaScriptEnabled: false } }, async (page) => {
    const { board, score } = verify(LONG_GAME);
    assert.equal(await page.innerText("#score"), score.toLocaleString("en-US"));
    const cells = await page.locator("#cells div").all();
    const tiles = await page.locator("#tiles div").all();
    const filled = board.flat().flatMap((value, cell) => (value > 0 ? [{ value, cell }] : []));
    assert.equal(tiles.length, filled.length);
    for (const [index, { value, cell }] of filled.entries()) {
      assert.equal(await tiles[index].innerText(), String(value));
      assert.deepEqual(await tiles[index].boundingBox(), await cells[cell].boundingBox());
    }
    assert.equal(await page.locator("button:visible").count(), 0);
  });
});

test("every number can be read, and in the dark every tile stands out from the board", async () => {
  const row = (/** @type {number} */ first) => [0, 1, 2, 3, 4].map((step) => 2 ** (first + step)).join(" ");
  const file = saved(`seed: 1\nboard: ${[1, 6, 11, 16].map(row).join("/")}\nkeys:`);
  await withPage(file, { device: { ...DESKTOP, colorScheme: "dark" } }, async (page) => {
    const squares = await page.locator("#board, #tiles div").evaluateAll((all) =>
      all.map((one) => [one.textContent ?? "", getComputedStyle(one).color, getComputedStyle(one).backgroundColor]),
    );
    const [[, , board], ...tiles] = squares;
    assert.equal(tiles.length, 20);
    for (const [value, ink, paper] of tiles) assert.ok(contrast(ink, paper) >= 4.5 && contrast(paper, board) >= 2, value);
  });
});

test("a name that is written from right to left stands before the points", async () => {
  await withPage(saved("seed: 42\nplayer: دانة\nkeys: asdwasdw"), {}, async (page) => {
    const lefts = await page.locator("h1").evaluate((heading) => {
      const range = document.createRange();
      const points = heading.lastChild ?? heading;
      const letters = Array.from(points.textContent ?? "", (_, index) => {
        range.setStart(points, index);
        range.setEnd(points, index + 1);
        return range.getBoundingClientRect().left;
      });
      return [heading.querySelector("bdi")?.getBoundingClientRect().left ?? Infinity, ...letters];
    });
    assert.deepEqual(lefts, [...lefts].sort((one, other) => one - other));
    assert.ok((await page.title()).startsWith("\u2068دانة\u2069: "));
  });
});

test("the first screen says what the page is and what made it", async () => {
  await withPage(SHORT_GAME, { device: SMALL_PHONE }, async (page) => {
    assert.match(await page.innerText("#about"), /replay of the tile puzzle 2048, from the terminal game twenty48/);
    await assertInView(page, "#about");
  });
});
