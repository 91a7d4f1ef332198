// Makes the images that `browser/surface.py` defines. Each is a function that draws it at a pixel.

const BLUR_REACH = 2.6; // standard deviations, past which a blur cannot be seen
const EDGE_FADE = 48; // design units for which a backdrop carries on past its sides

/**
 * Name a font. A letter that it lacks comes from the bold one, or else from the device.
 * @param {string} name @param {number} size
 */
export const fontOf = (name, size) => `${size}px ${name}, BOLD, system-ui, sans-serif`;

/**
 * Return a clear sheet. It stays off the graphics card, which is slow to make many small ones.
 * An opaque one starts black, and what is kept of it is copied instead of blended.
 * @param {number} width @param {number} height
 */
export function sheet(width, height, opaque = false) {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  return /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true, alpha: !opaque })
  );
}

/**
 * Keep a sheet's pixels, with their corner so far from the origin.
 * @param {OffscreenCanvasRenderingContext2D} pixels
 * @returns {Sprite}
 */
export function spriteOf(pixels, left = 0, top = 0) {
  const bitmap = pixels.canvas.transferToImageBitmap();
  return (pen, x, y) => pen.drawImage(bitmap, x + left, y + top);
}

/**
 * Decode SVG, which a browser does only in its own time.
 * @param {string} text @param {Area} area
 */
export async function svg(text, [left, top, width, height]) {
  const image = new Image();
  const pixels = sheet(width, height);
  // Waiting for `decode` would wait for a frame too.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(`This picture cannot be read: ${text.slice(0, 200)}`));
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  }).then(() => pixels.drawImage(image, 0, 0), reportError);
  return spriteOf(pixels, left, top);
}

/**
 * @param {Sprite} sprite @param {number} degrees @param {number} across @param {number} down
 * @returns {Sprite}
 */
export function turned(sprite, degrees, across, down) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return (pen, x, y) => {
    pen.setTransform(cos * across, sin * across, -sin * down, cos * down, x, y);
    sprite(pen, 0, 0);
    pen.resetTransform();
  };
}

/**
 * @param {string} line @param {string} name @param {number} size @param {string} colour
 * @param {number} baseline
 * @returns {Sprite}
 */
export function text(line, name, size, colour, baseline) {
  const font = fontOf(name, size);
  return (pen, x, y) => {
    pen.font = font;
    pen.fillStyle = colour;
    pen.fillText(line, x, y + baseline);
  };
}

/**
 * @param {Box} look
 * @returns {Sprite}
 */
export function box(look) {
  const { width, height, fill, lower, outline, thickness, blur } = look;
  if (blur) return blurred(look);
  const inset = outline ? thickness / 2 : 0;
  const radius = Math.max(0, Math.min(look.radius, width / 2, height / 2) - inset);
  const [across, down] = [Math.max(0, width - 2 * inset), Math.max(0, height - 2 * inset)];
  return (pen, x, y) => {
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, across, down, radius);
    if (fill) {
      pen.fillStyle = lower ? shading(pen, y, height, fill, lower) : fill;
      pen.fill();
    }
    if (outline && thickness) {
      pen.strokeStyle = outline;
      pen.lineWidth = thickness;
      pen.stroke();
    }
  };
}

/**
 * Safari's canvas has no filters, so the box is drawn out of sight and only its shadow kept.
 * @param {Box} look
 */
function blurred(look) {
  const spill = Math.ceil(look.blur * BLUR_REACH);
  const pixels = sheet(look.width + 2 * spill, look.height + 2 * spill);
  pixels.shadowColor = look.fill ?? look.outline ?? "";
  pixels.shadowBlur = 2 * look.blur;
  pixels.shadowOffsetX = pixels.canvas.width;
  const solid = { fill: look.fill && "#000", outline: look.outline && "#000", lower: null };
  box({ ...look, ...solid, blur: 0 })(pixels, spill - pixels.canvas.width, spill);
  return spriteOf(pixels, -spill, -spill);
}

/**
 * @param {Pen} pen @param {number} top @param {number} height
 * @param {string} upper @param {string} lower
 */
export function shading(pen, top, height, upper, lower) {
  const gradient = pen.createLinearGradient(0, top, 0, top + height);
  gradient.addColorStop(0, upper);
  gradient.addColorStop(1, lower);
  return gradient;
}

/**
 * Carry a picture on to the edges: each row's average, under a mirror image that fades into it.
 * @param {Sprite} picture @param {[number, number]} size @param {Area} inner
 * @param {number} scale @param {string} ground
 */
export function backdrop(picture, [width, height], [x, y, across, down], scale, ground) {
  const pixels = sheet(width, height, true);
  pixels.fillStyle = ground;
  pixels.fillRect(0, 0, width, height);
  picture(pixels, x, y);
  if (x > 0 || y > 0) {
    // The outermost pixels may be half covered.
    const [left, top] = [Math.max(0, x) + 1, Math.max(0, y) + 1];
    const right = Math.min(width, x + across) - 1;
    const rows = Math.min(height, y + down) - 1 - top;
    const whole = pixels.canvas.transferToImageBitmap();
    const averages = sheet(1, rows);
    averages.imageSmoothingQuality = "high";
    averages.drawImage(whole, left, top, right - left, rows, 0, 0, 1, rows);
    pixels.imageSmoothingEnabled = false;
    pixels.drawImage(averages.canvas, 0, 0, 1, 1, 0, 0, width, top);
    pixels.drawImage(averages.canvas, 0, top, width, rows);
    pixels.drawImage(averages.canvas, 0, rows - 1, 1, 1, 0, top + rows, width, height);
    pixels.drawImage(whole, left, top, right - left, rows, left, top, right - left, rows);
    for (let step = 0, fade = EDGE_FADE * scale; step < Math.min(fade, left); step++) {
      pixels.globalAlpha = 1 - step / fade;
      pixels.drawImage(whole, left + step, top, 1, rows, left - 1 - step, top, 1, rows);
      pixels.drawImage(whole, right - 1 - step, top, 1, rows, right + step, top, 1, rows);
    }
  }
  return spriteOf(pixels);
}
