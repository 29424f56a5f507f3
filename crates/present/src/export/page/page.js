// Plays the game that the page holds. It slides and scores by itself; only the spawns are given.

/**
 * @typedef {{ cells: number[], score: number }} Position Each cell is a tile's number, or 0.
 * @typedef {{ direction: number, cell: number, value: number }} Move
 * @typedef {{ value: number, sources: number[] }} Slid A tile, and the cells that it was made from.
 * @typedef {{ before: number, words: string, entry: HTMLElement, flag: HTMLElement }} Moment
 */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";
const DIRECTIONS = ["up", "left", "down", "right"];
const ARROWS = ["↑", "←", "↓", "→"];
const MOVES_BETWEEN_CHECKPOINTS = 256;
/** At speed 1, in milliseconds. */
const MOVE_TIME = 250;
const SLIDE_TIME = 100;
/** In pixels. A shorter swipe is a tap. */
const LEAST_SWIPE = 24;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

const board = element("board", HTMLElement);
const tiles = element("tiles", HTMLElement);
const timeline = element("timeline", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const flags = element("flags", HTMLElement);
const note = element("note", HTMLElement);
const playButton = element("play", HTMLButtonElement);

// The rules

const rows = Number(board.dataset.rows);
const columns = Number(board.dataset.columns);
const cascades = board.dataset.rules === "cascade";
const moveDigits = board.dataset.moves ?? "";
const lastMove = moveDigits.length / 2;

/**
 * @param {number} number Counting from 1.
 * @returns {Move}
 */
function moveAt(number) {
  const code = DIGITS.indexOf(moveDigits[2 * number - 2]);
  const cell = DIGITS.indexOf(moveDigits[2 * number - 1]);
  return { direction: code % 4, cell, value: code < 4 ? 2 : 4 };
}

/**
 * @param {string} direction
 * @returns {number[][]} The rows or the columns, each as its cells from the wall outward.
 */
function linesToward(direction) {
  const isUpright = direction === "up" || direction === "down";
  return Array.from({ length: isUpright ? columns : rows }, (_, line) => {
    const cells = Array.from({ length: isUpright ? rows : columns }, (_, step) =>
      isUpright ? step * columns + line : line * columns + step,
    );
    return direction === "down" || direction === "right" ? cells.reverse() : cells;
  });
}

const LINES = DIRECTIONS.map(linesToward);

/**
 * @param {Slid[]} line The tiles from the wall outward, which are merged in place.
 * @returns {number} The points.
 */
function merge(line) {
  let points = 0;
  /** @param {number} near */
  const joinIfEqual = (near) => {
    if (line[near].value !== line[near + 1].value) return;
    const [far] = line.splice(near + 1, 1);
    line[near] = { value: 2 * far.value, sources: [...line[near].sources, ...far.sources] };
    points += 2 * far.value;
  };
  if (cascades) {
    for (let near = line.length - 2; near >= 0; near--) joinIfEqual(near);
  } else {
    for (let near = 0; near < line.length - 1; near++) joinIfEqual(near);
  }
  return points;
}

/**
 * @param {number[]} cells
 * @param {number} direction
 * @returns {{ slid: Map<number, Slid>, points: number }} The tiles by the cell that they reach.
 */
function slide(cells, direction) {
  /** @type {Map<number, Slid>} */
  const slid = new Map();
  let points = 0;
  for (const line of LINES[direction]) {
    const filled = line.filter((cell) => cells[cell] > 0);
    const moving = filled.map((cell) => ({ value: cells[cell], sources: [cell] }));
    points += merge(moving);
    moving.forEach((tile, place) => slid.set(line[place], tile));
  }
  return { slid, points };
}

/**
 * @param {Position} before
 * @param {Move} move
 * @returns {Position}
 */
function after(before, move) {
  const { slid, points } = slide(before.cells, move.direction);
  const cells = before.cells.map((_, cell) => slid.get(cell)?.value ?? 0);
  cells[move.cell] = move.value;
  return { cells, score: before.score + points };
}

/**
 * @param {number[]} cells
 * @returns {boolean}
 */
function isOver(cells) {
  return !cells.includes(0) && LINES.every((_, direction) => slide(cells, direction).points === 0);
}

const exponents = Array.from(board.dataset.start ?? "", (digit) => DIGITS.indexOf(digit));
/** @type {Position[]} */
const checkpoints = [{ cells: exponents.map((power) => (power > 0 ? 2 ** power : 0)), score: 0 }];

/**
 * @param {number} moves
 * @returns {Position}
 */
function positionAfter(moves) {
  const nearest = Math.min(Math.floor(moves / MOVES_BETWEEN_CHECKPOINTS), checkpoints.length - 1);
  let position = checkpoints[nearest];
  for (let number = nearest * MOVES_BETWEEN_CHECKPOINTS + 1; number <= moves; number++) {
    position = after(position, moveAt(number));
    if (number === checkpoints.length * MOVES_BETWEEN_CHECKPOINTS) checkpoints.push(position);
  }
  return position;
}

// The picture

/** How many moves have been played on the board. */
let shown = 0;

/**
 * @param {HTMLElement} square
 * @param {number} cell
 */
function place(square, cell) {
  square.style.setProperty("--row", String(Math.floor(cell / columns)));
  square.style.setProperty("--column", String(cell % columns));
  square.dataset.cell = String(cell);
}

/**
 * @param {number} cell
 * @param {number} value
 * @returns {HTMLElement}
 */
function addTile(cell, value) {
  const tile = tiles.appendChild(document.createElement("div"));
  place(tile, cell);
  tile.textContent = tile.dataset.value = String(value);
  tile.style.setProperty("--digits", String(String(value).length));
  return tile;
}

/**
 * @param {number[]} cells
 * @returns {Map<number, HTMLElement>} The tiles by their cells.
 */
function drawStill(cells) {
  tiles.replaceChildren();
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();
  cells.forEach((value, cell) => {
    if (value > 0) drawn.set(cell, addTile(cell, value));
  });
  return drawn;
}

/**
 * @param {number[]} before
 * @param {Move} move
 */
function drawSliding(before, move) {
  const drawn = drawStill(before);
  // Measuring lays the tiles out where they were, which gives their transitions a start.
  tiles.getBoundingClientRect();
  for (const [cell, { value, sources }] of slide(before, move.direction).slid) {
    const travellers = sources.flatMap((source) => drawn.get(source) ?? []);
    travellers.forEach((tile) => place(tile, cell));
    if (travellers.length > 1) {
      const merged = addTile(cell, value);
      merged.className = "merged";
      merged.onanimationend = () => travellers.forEach((tile) => tile.remove());
    }
  }
  addTile(move.cell, move.value).className = "spawned";
}

/**
 * @param {number} number
 * @returns {string}
 */
function grouped(number) {
  return number.toLocaleString("en-US");
}

/**
 * @param {number[]} cells
 * @returns {string} The board as twenty48 writes one, which is what a screen reader says.
 */
function inWords(cells) {
  const row = (/** @type {number} */ index) => cells.slice(index * columns, (index + 1) * columns);
  return Array.from({ length: rows }, (_, index) => row(index).map((value) => value || ".").join(" ")).join("/");
}

/** @param {Position} position */
function drawFigures(position) {
  element("score", HTMLElement).textContent = grouped(position.score);
  element("move", HTMLElement).textContent = `${grouped(shown)} / ${grouped(lastMove)}`;
  board.setAttribute("aria-label", inWords(position.cells));
  timeline.value = String(shown);
  element("cursor", HTMLElement).style.setProperty("--place", String(shown / Math.max(lastMove, 1)));
  const moment = moments.find(({ before }) => before === shown);
  drawMoment(moment);
  const ending = isOver(position.cells) ? "Game over." : "The recording ends here.";
  note.textContent = moment?.words ?? (shown === lastMove ? ending : "");
}

/** @param {Moment | undefined} current */
function drawMoment(current) {
  for (const moment of moments) {
    for (const button of [moment.entry, moment.flag]) button.setAttribute("aria-current", String(moment === current));
  }
  for (const name of ["played", "better"]) {
    const label = element(name, HTMLElement);
    const direction = current?.entry.dataset[name] ?? "";
    label.hidden = current === undefined;
    label.dataset.to = direction;
    label.children[0].textContent = ARROWS[DIRECTIONS.indexOf(direction)] ?? "";
  }
}

/** Moves the flags of close moments apart, and draws a line from each to its move. */
function spreadFlags() {
  const inOrder = [...moments].sort((one, other) => one.before - other.before);
  const width = flags.clientWidth;
  const size = inOrder[0]?.flag.offsetWidth ?? 0;
  let leaders = "";
  let left = -size / 2;
  inOrder.forEach(({ before, flag }, index) => {
    const wanted = (width * before) / lastMove;
    const roomForLater = (inOrder.length - index - 0.5) * size;
    left = Math.min(Math.max(wanted, left + size), width - roomForLater);
    flag.style.left = `${left}px`;
    leaders += `M${left} ${size - 2}L${wanted} ${flags.clientHeight}`;
  });
  document.getElementById("leaders")?.setAttribute("d", leaders);
}

/**
 * @param {number} moves Any number; the nearest in the game is shown.
 * @param {number} slideTime How long a single move on takes to slide.
 */
function show(moves, slideTime) {
  const wanted = Math.max(0, Math.min(moves, lastMove));
  const position = positionAfter(wanted);
  if (wanted === shown + 1) {
    board.style.setProperty("--slide", `${slideTime}ms`);
    drawSliding(positionAfter(shown).cells, moveAt(wanted));
  } else {
    drawStill(position.cells);
  }
  shown = wanted;
  drawFigures(position);
}

// Playing

/** @type {number | undefined} The request for the next frame, while the game plays. */
let nextFrame;

function pause() {
  if (nextFrame !== undefined) cancelAnimationFrame(nextFrame);
  nextFrame = undefined;
  playButton.textContent = "Play";
}

function play() {
  if (shown === lastMove) show(0, 0);
  playButton.textContent = "Pause";
  let movesDue = 1;
  let lastTime = performance.now();
  /** @param {number} time */
  const onFrame = (time) => {
    const moveTime = MOVE_TIME / Number(speed.value);
    // A hidden tab gets no frames, and should not leap ahead when it is back.
    movesDue += Math.max(0, Math.min(time - lastTime, MOVE_TIME)) / moveTime;
    lastTime = time;
    if (movesDue >= 1) show(shown + Math.floor(movesDue), Math.min(SLIDE_TIME, 0.4 * moveTime));
    movesDue %= 1;
    if (shown === lastMove) pause();
    else nextFrame = requestAnimationFrame(onFrame);
  };
  nextFrame = requestAnimationFrame(onFrame);
}

function playOrPause() {
  if (nextFrame === undefined) play();
  else pause();
}

/** @param {number} moves */
function stopAt(moves) {
  pause();
  show(moves, SLIDE_TIME);
}

/** @param {number} steps */
function changeSpeed(steps) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + steps, speed.length - 1));
}

/** @param {number} way 1 for the next moment in the game, and -1 for the previous. */
function goToMoment(way) {
  const distances = moments.map(({ before }) => way * (before - shown)).filter((moves) => moves > 0);
  if (distances.length > 0) stopAt(shown + way * Math.min(...distances));
}

/**
 * Gives a moment of the list its flag on the timeline.
 * @param {HTMLElement} entry
 * @param {number} index
 * @returns {Moment}
 */
function flagMoment(entry, index) {
  const before = Number(entry.dataset.move) - 1;
  const words = Array.from(entry.querySelectorAll("b, span, small"), (part) => part.textContent).join(" ");
  const flag = flags.appendChild(document.createElement("button"));
  flag.textContent = String(index + 1);
  flag.title = words;
  flag.onclick = entry.onclick = () => {
    stopAt(before);
    // Where both do not fit, the board wins.
    for (const part of [note, board]) part.scrollIntoView({ block: "nearest" });
  };
  return { before, words, entry, flag };
}

// Keys, buttons and touch

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  " ": playOrPause,
  ArrowLeft: () => stopAt(shown - 1),
  ArrowRight: () => stopAt(shown + 1),
  Home: () => stopAt(0),
  End: () => stopAt(lastMove),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  "[": () => goToMoment(-1),
  "]": () => goToMoment(1),
};

/** Whether the focus is only where a click left it, so that Space is not meant for that button. */
let isFocusByPointer = false;

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab") isFocusByPointer = false;
  const action = KEYS[event.key];
  // Many layouts type a bracket with AltGr, which Windows reports as Ctrl and Alt.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  const focused = document.activeElement;
  const pressesFocused = event.key === " " && !isFocusByPointer && focused?.matches("button, select, summary");
  if (action === undefined || isShortcut || pressesFocused) return;
  event.preventDefault();
  // A browser may press the focused button when Space is released.
  if (event.key === " " && focused instanceof HTMLButtonElement) focused.blur();
  action();
}

/** @param {PointerEvent} down */
function onTouch(down) {
  if (down.button !== 0) return;
  board.setPointerCapture(down.pointerId);
  board.onpointerup = (up) => {
    board.onpointerup = null;
    const across = up.clientX - down.clientX;
    if (Math.abs(across) < LEAST_SWIPE) playOrPause();
    else stopAt(shown + Math.sign(across));
  };
}

/** Whether a finger is on the graph, where the slider would take the start of a scroll for a seek. */
let isFingerOnGraph = false;

/** @param {PointerEvent} down */
function onGraph(down) {
  isFingerOnGraph = down.pointerType === "touch";
  let isSeeking = false;
  /** @param {PointerEvent} event */
  const seek = (event) => {
    const { left, width } = timeline.getBoundingClientRect();
    if (isFingerOnGraph) stopAt(Math.round((lastMove * (event.clientX - left)) / width));
  };
  // A scroll cancels the pointer, so neither of these comes.
  timeline.onpointerup = seek;
  timeline.onpointermove = (event) => {
    isSeeking ||= Math.abs(event.clientX - down.clientX) >= LEAST_SWIPE;
    if (isSeeking) seek(event);
  };
}

function onSlider() {
  if (isFingerOnGraph) timeline.value = String(shown);
  else stopAt(timeline.valueAsNumber);
}

async function copyReplay() {
  const replay = element("replay", HTMLElement);
  const button = element("copy", HTMLElement);
  try {
    await navigator.clipboard.writeText(replay.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    // A page that came over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(replay);
    button.textContent = "Selected; now copy it";
  }
}

const moments = Array.from(element("moments", HTMLElement).querySelectorAll("button"), flagMoment);
document.body.classList.remove("unscripted");
new ResizeObserver(spreadFlags).observe(flags);
element("first", HTMLElement).onclick = () => stopAt(0);
element("back", HTMLElement).onclick = () => stopAt(shown - 1);
element("forward", HTMLElement).onclick = () => stopAt(shown + 1);
element("last", HTMLElement).onclick = () => stopAt(lastMove);
element("copy", HTMLElement).onclick = copyReplay;
playButton.onclick = playOrPause;
timeline.oninput = onSlider;
timeline.onpointerdown = onGraph;
for (const end of ["touchend", "touchcancel"]) timeline.addEventListener(end, () => (isFingerOnGraph = false));
board.onpointerdown = onTouch;
document.onpointerdown = () => (isFocusByPointer = true);
document.onkeydown = onKey;
show(0, 0);
