// Lays a real HTML control over each one on the canvas, as `browser/mirror.py` describes them.

import { isField } from "./input.js";

const KEPT_ANNOUNCEMENTS = 12;
const TAP_ECHO = 700; // milliseconds in which a click or a change belongs to a pointer's touch

export const byId = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} element @param {string} name @param {string | number | boolean | null} value */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Tell} tell @param {HTMLElement} stage
 * @param {(depth: number, link: string) => void} followDepth
 */
export function makeMirror(tell, stage, followDepth) {
  const [list, log] = [byId("controls"), byId("announcements")];
  /** @type {Map<number, HTMLElement>} */
  const twins = new Map();
  /** @type {number | undefined} */
  let focused;
  let focusing = false;
  let pointedAt = Number.NEGATIVE_INFINITY;
  let byFinger = matchMedia("(pointer: coarse)").matches;
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    stage.addEventListener(type, ({ buttons, pointerType, timeStamp }) => {
      if (type !== "pointermove" || buttons) pointedAt = timeStamp;
      byFinger = pointerType !== "mouse";
    });
  }

  /** A screen reader works a control without pointing at it. @param {Control} control */
  function make({ key, role }) {
    const ranged = role === "slider" || role === "chooser";
    const twin = document.createElement(ranged || role === "textbox" ? "input" : "button");
    twin.onfocus = () => focusing || tell("focus", key, role !== "textbox");
    if (twin instanceof HTMLButtonElement) {
      twin.onclick = ({ detail, timeStamp }) => {
        if (!detail || timeStamp - pointedAt > TAP_ECHO) tell("activate", key);
      };
    } else if (ranged) {
      twin.type = "range";
      twin.oninput = ({ timeStamp }) => {
        if (timeStamp - pointedAt > TAP_ECHO) tell("choose", key, twin.valueAsNumber);
        else twin.value = twin.defaultValue;
      };
    } else {
      Object.assign(twin, { type: "text", autocomplete: "off", spellcheck: false, dir: "auto" });
      twin.enterKeyHint = "done";
      twin.addEventListener("focus", () => twin.select());
      twin.oninput = () => tell("write", key, twin.value);
    }
    twins.set(key, twin);
    return twin;
  }

  /** @param {HTMLElement} twin @param {Control} control @param {number} density */
  function update(twin, control, density) {
    const { role, name, value, checked, enabled, position, limit } = control;
    const [left, top, width, height] = control.area.map((length) => `${length / density}px`);
    Object.assign(twin.style, { left, top, width, height });
    setAttribute(twin, "aria-disabled", enabled ? null : true);
    setAttribute(twin, "tabindex", enabled ? null : -1);
    if (!(twin instanceof HTMLInputElement)) {
      setText(twin, name);
      setAttribute(twin, "role", role === "switch" ? role : null);
      return setAttribute(twin, role === "switch" ? "aria-checked" : "aria-pressed", checked);
    }
    setAttribute(twin, "aria-label", name);
    if (role === "textbox") {
      twin.maxLength = limit;
      twin.disabled = !enabled;
      if (twin.value !== value) twin.value = value;
    } else {
      setAttribute(twin, "max", limit);
      setAttribute(twin, "aria-valuetext", value);
      twin.value = twin.defaultValue = `${position}`;
    }
  }

  /**
   * Follow the scene's focus when it moves, or when the twin that had the page's has gone.
   * @param {number | undefined} key @param {boolean} lost
   */
  function followFocus(key, lost) {
    const twin = key === undefined ? undefined : twins.get(key);
    if (key !== focused || lost) {
      focusing = true;
      // A phone's keyboard would cover the page, so it waits for a tap on its field.
      const unasked = byFinger && isField(twin ?? null) && twin !== document.activeElement;
      (twin && !unasked ? twin : stage).focus({ preventScroll: true });
      focusing = false;
    }
    focused = key;
  }

  const mirror = {
    /** @param {string} json */
    show(json) {
      /** @type {Reflection} */
      const { title, description, controls, density, depth, link, realTime, pinches } =
        JSON.parse(json);
      const heading = title || "Pentacade";
      if (heading !== byId("title").textContent) mirror.announce(heading);
      setText(byId("title"), heading);
      setText(byId("description"), description);
      document.title = heading === "Pentacade" ? heading : `${heading} · Pentacade`;
      stage.classList.toggle("real-time", realTime);
      stage.classList.toggle("pinches", pinches);
      const active = document.activeElement;
      for (const [key, twin] of twins) {
        if (!controls.some((control) => control.key === key)) twins.delete(key) && twin.remove();
      }
      controls.forEach((control, place) => {
        const twin = twins.get(control.key) ?? make(control);
        update(twin, control, density);
        if (list.children[place] !== twin) list.insertBefore(twin, list.children[place] ?? null);
      });
      followFocus(
        controls.find((control) => control.focused)?.key,
        active !== document.activeElement,
      );
      followDepth(depth, link);
    },

    /** @param {string} text */
    announce(text) {
      log.append(Object.assign(document.createElement("p"), { textContent: text }));
      if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
    },
  };
  return mirror;
}
