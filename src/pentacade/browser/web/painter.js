// Plays the frames of `browser/screen.py` on the canvas.

import { backdrop, box, fontOf, shading, sheet, spriteOf, svg, text, turned } from "./images.js";
import { patched } from "./patches.js";

/** @param {HTMLCanvasElement} canvas */
export function makePainter(canvas) {
  const screen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { alpha: false })
  );
  const ruler = sheet(1, 1);
  const kept = document.createElement("canvas");
  /** @type {Map<number, Sprite>} */
  const sprites = new Map();
  const sprite = (/** @type {number} */ number) => /** @type {Sprite} */ (sprites.get(number));

  /** @type {Record<string, (pen: Pen, ...details: any[]) => void>} */
  const calls = {
    clip(pen, /** @type {Area} */ area) {
      pen.restore();
      pen.save();
      pen.beginPath();
      pen.rect(...area);
      pen.clip();
    },
    draw(pen, number, x, y, opacity) {
      pen.globalAlpha = opacity;
      sprite(number)(pen, x, y);
      pen.globalAlpha = 1;
    },
    stamp(pen, number, places) {
      const draw = sprite(number);
      for (let at = 0; at < places.length; at += 2) draw(pen, places[at], places[at + 1]);
    },
    fill(pen, /** @type {Area} */ area, colour, opacity) {
      pen.globalAlpha = opacity;
      pen.fillStyle = colour;
      pen.fillRect(...area);
      pen.globalAlpha = 1;
    },
    polygon(pen, corners, colour) {
      pen.beginPath();
      for (const [x, y] of corners) pen.lineTo(x, y);
      pen.fillStyle = colour;
      pen.fill();
    },
    tint(pen, /** @type {Area} */ [x, y, width, height], colour, lower) {
      // Multiplying colours the clear pixels too, so the old ones then cut the result to shape.
      const tinted = sheet(width, height);
      tinted.drawImage(pen.canvas, -x, -y);
      tinted.globalCompositeOperation = "multiply";
      tinted.fillStyle = shading(tinted, 0, height, colour.slice(0, 7), lower.slice(0, 7));
      tinted.fillRect(0, 0, width, height);
      tinted.globalCompositeOperation = "destination-in";
      tinted.globalAlpha = Number.parseInt(colour.slice(7) || "FF", 16) / 255;
      tinted.drawImage(pen.canvas, -x, -y);
      pen.clearRect(x, y, width, height);
      pen.drawImage(tinted.canvas, x, y);
    },
    keep() {
      [kept.width, kept.height] = [canvas.width, canvas.height];
      kept.getContext("2d")?.drawImage(canvas, 0, 0);
    },
    kept(pen, opacity) {
      pen.globalAlpha = opacity;
      pen.drawImage(kept, 0, 0, canvas.width, canvas.height);
      pen.globalAlpha = 1;
    },
  };

  /** @type {Record<string, (...details: any[]) => Sprite>} */
  const makers = {
    box,
    text,
    turned: (number, degrees, across, down) => turned(sprite(number), degrees, across, down),
    backdrop: (number, size, inner, scale, ground) =>
      backdrop(sprite(number), size, inner, scale, ground),
    sparse(number, [left, top, width, height]) {
      const pixels = sheet(width, height);
      sprite(number)(pixels, -left, -top);
      return patched(pixels, left, top);
    },
    layer(list, [width, height], radius, sparse) {
      const pixels = sheet(width, height);
      play(pixels, list);
      if (radius) {
        pixels.globalCompositeOperation = "destination-in";
        pixels.beginPath();
        pixels.roundRect(0, 0, width, height, radius);
        pixels.fill();
      }
      return sparse ? patched(pixels) : spriteOf(pixels);
    },
  };

  /** @param {Pen} pen @param {Frame["calls"]} list */
  function play(pen, list) {
    pen.save();
    for (const [name, ...details] of list) calls[name](pen, ...details);
    pen.restore();
  }

  /** @param {Frame} frame */
  function show({ size: [width, height], images, calls: list, forgotten }) {
    for (const [number, kind, ...details] of images) {
      if (kind !== "svg") sprites.set(number, makers[kind](...details));
    }
    if (width !== canvas.width || height !== canvas.height) {
      [canvas.width, canvas.height] = [width, height];
    }
    play(screen, list);
    for (const number of forgotten) sprites.delete(number);
    painter.frames += 1;
  }

  const painter = {
    frames: 0,

    /**
     * Set while a frame waits for its pictures. No other may be drawn until then.
     * @type {Promise<void> | undefined}
     */
    waiting: undefined,

    /** @param {string} json */
    paint(json) {
      const frame = /** @type {Frame} */ (JSON.parse(json));
      const decoding = frame.images
        .filter(([, kind]) => kind === "svg")
        .map(async ([number, , source, area]) => sprites.set(number, await svg(source, area)));
      if (!decoding.length) return show(frame);
      painter.waiting = Promise.all(decoding).then(() => {
        painter.waiting = undefined;
        show(frame);
      });
    },

    /** @param {string} line @param {string} font @param {number} size */
    measure(line, font, size) {
      ruler.font = fontOf(font, size);
      return ruler.measureText(line).width;
    },

    /** @param {boolean} wanted */
    fullscreen(wanted) {
      if (wanted === Boolean(document.fullscreenElement)) return;
      const refused = () => document.dispatchEvent(new Event("fullscreenchange"));
      if (!wanted) document.exitFullscreen();
      else if (!document.fullscreenEnabled) setTimeout(refused);
      else document.documentElement.requestFullscreen().catch(refused);
    },
  };
  return painter;
}
