// The shapes that pass between the scripts and Python.

type Pyodide = import("pyodide").PyodideAPI;

/** Sends a message to `browser/tab.py`. */
type Tell = (kind: string, ...details: unknown[]) => void;

/** Python's bytes, which last only as long as the call that they come in. */
type PyBytes = { toJs(): Uint8Array<ArrayBuffer> };

type Area = [left: number, top: number, width: number, height: number];
type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Sprite = (pen: Pen, x: number, y: number) => void;

/** `kit.platform.drawing.Box` */
interface Box {
  width: number;
  height: number;
  fill: string | null;
  radius: number;
  lower: string | null;
  outline: string | null;
  thickness: number;
  blur: number;
}

/** From `browser/screen.py` */
interface Frame {
  size: [number, number];
  images: [number: number, kind: string, ...details: any[]][];
  calls: [name: string, ...details: any[]][];
  forgotten: number[];
}

/** `kit.access.Control` */
interface Control {
  key: number;
  role: "button" | "switch" | "chooser" | "slider" | "textbox";
  name: string;
  area: Area;
  enabled: boolean;
  focused: boolean;
  value: string;
  checked: boolean | null;
  position: number;
  limit: number;
}

/** From `browser/mirror.py` */
interface Reflection {
  title: string;
  description: string;
  controls: Control[];
  density: number;
  depth: number;
  link: string;
  realTime: boolean;
  pinches: boolean;
}

/** From `browser/site/builder.py`: the packs' addresses, and the bytes that the lobby waits for. */
interface Build {
  python: string;
  arcade: string;
  solvers: string;
  lab: string;
  later: Record<string, string>;
  bytes: number;
}

/** The first message to a worker. */
interface WorkerStart {
  runtime: Record<string, string>;
  packs: Blob[];
  bot?: Table["bot"];
}

/** In index.html: covers the game with a reason, and a button to load it again. */
declare function giveUp(reason: string): void;
