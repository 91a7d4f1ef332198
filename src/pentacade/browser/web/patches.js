// Cuts a large image into patches, so that its clear parts are skipped and its solid ones copied.

import { sheet } from "./images.js";

const CELL = 32; // pixels each way; smaller ones would cost more in calls than they save
const [CLEAR, MIXED, SOLID] = [0, 1, 2];
const SHORTEST_SOLID = 4; // cells in a row that are worth a call of their own

/** @typedef {{kind: number, x: number, y: number, width: number, height: number}} Patch */

/**
 * Keep a sheet's pixels in patches, with their corner so far from the origin.
 * @param {OffscreenCanvasRenderingContext2D} pixels
 * @returns {Sprite}
 */
export function patched(pixels, left = 0, top = 0) {
  const { canvas } = pixels;
  const patches = patchesOf(pixels.getImageData(0, 0, canvas.width, canvas.height));
  const whole = canvas.transferToImageBitmap();
  const parts = patches.map(({ kind, x, y, width, height }) => {
    const part = sheet(width, height, kind === SOLID);
    part.drawImage(whole, -x, -y);
    return { bitmap: part.canvas.transferToImageBitmap(), x: x + left, y: y + top, width };
  });
  whole.close();
  return (pen, x, y) => {
    const room = pen.canvas.width;
    for (const part of parts) {
      const at = x + part.x;
      if (at > -part.width && at < room) pen.drawImage(part.bitmap, at, y + part.y);
    }
  };
}

/**
 * Join cells of one kind along each row, and then with the same stretch of the row above.
 * @param {ImageData} image
 */
function patchesOf(image) {
  /** @type {Patch[]} */
  const patches = [];
  for (let y = 0; y < image.height; y += CELL) {
    const height = Math.min(CELL, image.height - y);
    const kinds = Array.from({ length: Math.ceil(image.width / CELL) }, (_, column) =>
      kindOf(image, column * CELL, y, height),
    );
    for (const [kind, start, end] of runs(kinds)) {
      if (kind === SOLID && end - start < SHORTEST_SOLID) kinds.fill(MIXED, start, end);
    }
    for (const [kind, start, end] of runs(kinds)) {
      const [x, width] = [start * CELL, Math.min(end * CELL, image.width) - start * CELL];
      const above = patches.find(
        (it) => it.y + it.height === y && it.x === x && it.width === width && it.kind === kind,
      );
      if (above) above.height += height;
      else if (kind !== CLEAR) patches.push({ kind, x, y, width, height });
    }
  }
  return patches;
}

/**
 * List each stretch of equal values: the value, its start and its end.
 * @param {number[]} values
 */
function runs(values) {
  const starts = [...values.keys()].filter((at) => values[at] !== values[at - 1]);
  return starts.map((start, nth) => [values[start], start, starts[nth + 1] ?? values.length]);
}

/** @param {ImageData} image @param {number} x @param {number} top @param {number} height */
function kindOf({ data, width }, x, top, height) {
  const first = data[4 * (top * width + x) + 3];
  if (first !== 0 && first !== 255) return MIXED;
  for (let y = top; y < top + height; y++) {
    const end = 4 * (y * width + Math.min(x + CELL, width));
    for (let at = 4 * (y * width + x) + 3; at < end; at += 4) if (data[at] !== first) return MIXED;
  }
  return first ? SOLID : CLEAR;
}
