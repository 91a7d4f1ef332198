// The code editor: Ace, or a plain text box on a site that was built without it.

const LABEL = "Your bot's Python code";

/** @param {HTMLElement} place @param {() => void} changed @returns {Editor} */
export const makeEditor = (place, changed) =>
  globalThis.ace ? aceEditor(globalThis.ace, place, changed) : plainEditor(place, changed);

/**
 * @param {typeof import("ace-builds")} ace
 * @param {HTMLElement} place
 * @param {() => void} changed
 * @returns {Editor}
 */
function aceEditor(ace, place, changed) {
  const editor = ace.edit(place, {
    enableKeyboardAccessibility: true, // Escape leaves the text, so that Tab can move on.
    textInputAriaLabel: LABEL,
    fontSize: 14,
    showPrintMargin: false,
    showFoldWidgets: false,
  });
  editor.setTheme(/** @type {any} */ ({ cssClass: "ace-fair", isDark: true, cssText: "" }));
  editor.renderer.setScrollMargin(8, 8, 0, 0);
  editor.on("change", changed);
  /** @type {number[]} */
  let markers = [];

  return {
    text: () => editor.getValue(),

    show(text) {
      const session = ace.createEditSession(text);
      session.setOptions({ mode: "ace/mode/python", newLineMode: "unix", wrap: true });
      editor.setSession(session);
      markers = [];
    },

    replace: (text) => void editor.setValue(text, -1),

    mark(faults) {
      const { session } = editor;
      const marks = faults.flatMap(({ line, headline }) =>
        line ? [{ row: line - 1, column: 0, text: headline, type: "error" }] : [],
      );
      for (const marker of markers) session.removeMarker(marker);
      markers = marks.map(({ row }) =>
        session.addMarker(new ace.Range(row, 0, row, Infinity), "faulty-line", "fullLine"),
      );
      session.setAnnotations(marks);
      if (marks.length) editor.scrollToLine(marks[0].row, true, false);
    },

    goTo(line) {
      editor.gotoLine(line, Infinity, false);
      editor.focus();
    },
  };
}

/** @param {HTMLElement} place @param {() => void} changed @returns {Editor} */
function plainEditor(place, changed) {
  const box = document.createElement("textarea");
  Object.assign(box, { ariaLabel: LABEL, spellcheck: false, autocapitalize: "off" });
  box.oninput = changed;
  place.append(box);

  /** @param {number} line */
  function goTo(line) {
    const lines = box.value.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    box.focus();
    box.setSelectionRange(end - (lines.at(-1) ?? "").length, end);
  }

  return {
    text: () => box.value,
    show: (text) => void Object.assign(box, { value: text }),
    replace(text) {
      box.value = text;
      changed();
    },
    mark() {}, // It has no way to. Each fault's button selects the line.
    goTo,
  };
}
