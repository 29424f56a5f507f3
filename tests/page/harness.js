// The real binary in a scratch home folder, and Chromium to open the pages that it writes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").BrowserContextOptions} Device
 * @typedef {{ score: number, moves: number, board: number[][], player: string | null }} Verdict
 */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/twenty48");
const CHROMIUM = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });

/** @type {Device} */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const home = mkdtempSync(join(tmpdir(), "twenty48-page-"));
const browser = await chromium.launch({ executablePath: CHROMIUM.trim() });
let filesMade = 0;

export async function cleanUp() {
  await browser.close();
  rmSync(home, { recursive: true });
}

/** @returns {string} A path that nothing has yet. */
function freshPath() {
  return join(home, String(++filesMade));
}

/**
 * @param {string[]} args
 * @returns {string} The standard output.
 */
export function twenty48(...args) {
  const run = spawnSync(BINARY, args, { env: { HOME: home }, encoding: "utf8" });
  assert.ok(run.status === 0 || run.status === 1, `${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

/**
 * @param {string} file
 * @returns {Verdict}
 */
export function verify(file) {
  return JSON.parse(twenty48("verify", "--json", file));
}

/**
 * @param {string} content
 * @returns {string} The file.
 */
export function saved(content) {
  const file = freshPath();
  writeFileSync(file, content);
  return file;
}

/**
 * @param {string[]} options Of `autoplay`.
 * @returns {string} The file.
 */
export function playedByEngine(...options) {
  const folder = freshPath();
  twenty48("autoplay", "--games", "1", "--effort", "fast", "--record", folder, ...options);
  return join(folder, readdirSync(folder)[0]);
}

/**
 * Exports a game and opens its page. An error in the page, or any request, fails the test.
 * @param {string} file
 * @param {{ device?: Device, options?: string[] }} how
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(file, { device = DESKTOP, options = ["--no-review"] }, use) {
  const html = `${freshPath()}.html`;
  twenty48("export", file, "--to", "html", "-o", html, ...options);
  const address = pathToFileURL(html).href;
  const page = await browser.newPage({ ...device, offline: true });
  /** @type {string[]} */
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url() === address || troubles.push(request.url()));
  try {
    await page.goto(address);
    await use(page);
    assert.deepEqual(troubles, []);
  } finally {
    await page.close();
  }
}

/**
 * What a person sees once the tiles are at rest: the number that lies on top in each cell.
 * @param {Page} page
 * @returns {Promise<{ board: number[][], score: number, moves: number }>}
 */
export function seen(page) {
  return page.evaluate(async () => {
    document.querySelector("#board")?.scrollIntoView({ block: "nearest" });
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    /** @type {Map<number, number[]>} */
    const rows = new Map();
    for (const cell of document.querySelectorAll("#cells div")) {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      rows.set(y, [...(rows.get(y) ?? []), Number(top?.textContent)]);
    }
    const figure = (/** @type {string} */ id) =>
      parseInt(document.getElementById(id)?.textContent?.replaceAll(",", "") ?? "");
    return { board: [...rows.values()], score: figure("score"), moves: figure("move") };
  });
}
