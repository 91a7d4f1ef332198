// Reports keys, pointers, gamepads and the window to `browser/input.py` and `browser/tab.py`.

const FIELD_EXITS = ["Enter", "Escape", "ArrowUp", "ArrowDown"]; // A text field keeps other keys.

/** @param {EventTarget | null} target */
export const isField = (target) => target instanceof HTMLInputElement && target.type === "text";

/** @param {HTMLElement} stage */
export function viewOf(stage) {
  const { width, height } = stage.getBoundingClientRect();
  const safe = getComputedStyle(/** @type {Element} */ (document.getElementById("safe-area")));
  const insets = [safe.paddingLeft, safe.paddingTop, safe.paddingRight, safe.paddingBottom];
  const coarse = matchMedia("(pointer: coarse)").matches;
  return { width, height, ratio: devicePixelRatio, coarse, insets: insets.map(Number.parseFloat) };
}

export function keyboardKind() {
  if (/CrOS|Android/.test(navigator.userAgent)) return "chromebook"; // codespell:ignore
  return /Mac|iPhone|iPad/.test(navigator.userAgent) ? "mac" : "pc";
}

/** @param {Tell} tell @param {(code: string, command: boolean) => boolean} claims */
export function watchKeys(tell, claims) {
  addEventListener("keydown", (event) => {
    const { key, shiftKey, repeat } = event;
    const typing = isField(event.target);
    const altGraph = event.getModifierState("AltGraph");
    if (event.isComposing || (event.altKey && !altGraph)) return;
    if (typing && !FIELD_EXITS.includes(key)) return;
    const code = typing ? key : event.code; // A phone's keyboard gives no code.
    const command = (event.ctrlKey || event.metaKey) && !altGraph;
    if (claims(code, command)) event.preventDefault();
    tell("keydown", code, key, shiftKey, command, repeat);
  });
  addEventListener("keyup", (event) => tell("keyup", event.code || event.key || ""));
  addEventListener("paste", (event) => {
    if (!isField(event.target)) tell("paste", event.clipboardData?.getData("text") ?? "");
  });
}

/** @param {Tell} tell @param {HTMLElement} stage */
export function watchPointers(tell, stage) {
  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    addEventListener(`pointer${phase}`, (event) => {
      const { pointerType, pointerId, button, clientX, clientY, target } = event;
      if (button > 0 || (phase === "down" && isField(target))) return;
      if (phase === "down" && isField(document.activeElement)) stage.focus(); // Its keyboard goes.
      tell(pointerType === "mouse" ? "mouse" : "finger", phase, pointerId, clientX, clientY);
    });
  }
  // The scene works a control that is pointed at. Its twin must not move, open or take the focus.
  for (const type of ["mousedown", "contextmenu"]) {
    stage.addEventListener(type, (event) => isField(event.target) || event.preventDefault());
  }
  stage.addEventListener("mouseleave", () => tell("leave"));
  addEventListener("wheel", ({ deltaY, ctrlKey }) => deltaY && !ctrlKey && tell("wheel", deltaY));
}

/**
 * Return a function that reports each gamepad that has changed. They send no events of their own.
 * @param {Tell} tell
 */
export function watchPads(tell) {
  const known = new Map();
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    tell("pad", gamepad.index, [], []);
    tell("unplugged");
  });
  return () => {
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      const buttons = pad.buttons.map(({ pressed, value }) => (pressed ? value || 1 : 0));
      const state = `${buttons} ${pad.axes}`;
      if (state !== known.get(pad.index)) tell("pad", pad.index, buttons, [...pad.axes]);
      known.set(pad.index, state);
    }
  };
}

/** @param {Tell} tell @param {HTMLElement} stage */
export function watchWindow(tell, stage) {
  const measure = () => tell("view", viewOf(stage));
  new ResizeObserver(measure).observe(stage);
  addEventListener("resize", measure);
  matchMedia("(pointer: coarse)").addEventListener("change", measure);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  calm.addEventListener("change", () => tell("reduced-motion", calm.matches));
  tell("reduced-motion", calm.matches);
  addEventListener("blur", () => tell("blur"));
  addEventListener("focus", () => tell("resumed"));
  addEventListener("pagehide", () => tell("hidden"));
  addEventListener("pageshow", () => tell("resumed"));
  document.addEventListener("visibilitychange", () => tell(document.hidden ? "hidden" : "resumed"));
  document.addEventListener("fullscreenchange", () =>
    tell("full-screen", Boolean(document.fullscreenElement)),
  );
  stage.addEventListener("contextrestored", () => tell("stale"), true);
}
