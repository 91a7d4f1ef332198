// Files to and from the device, for `browser/files.py`.

const LARGEST_MEGABYTES = 100;
const DOWNLOAD_TIME = 60_000; // milliseconds for which the browser may still need the content

/** @param {Tell} tell @param {() => Promise<unknown>} installReaders */
export function makeFiles(tell, installReaders) {
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(picker);

  /** @param {File | undefined} file */
  async function give(file) {
    if (!file) return;
    if (file.size > LARGEST_MEGABYTES * 1e6) {
      return tell("notice", `This file is over ${LARGEST_MEGABYTES} MB, which is too large.`);
    }
    await Promise.all([file.arrayBuffer(), installReaders()]).then(
      ([content]) => tell("file", file.name, new Uint8Array(content)),
      () => tell("notice", "This file could not be opened. Check the connection, and try again."),
    );
    picker.value = ""; // The same file may be chosen again.
  }

  picker.onchange = () => give(picker.files?.[0]);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    give(event.dataTransfer?.files[0]);
  });

  return {
    /** @param {string} name @param {PyBytes} content */
    download(name, content) {
      const href = URL.createObjectURL(new Blob([content.toJs()]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
    },

    /** @param {string} accept */
    pick(accept) {
      // A phone greys out every kind of file that it does not know, such as a stage.
      picker.accept = matchMedia("(pointer: coarse)").matches ? "" : accept;
      picker.click();
    },

    /** The newer clipboard is missing on plain HTTP. @param {string} text */
    copy(text) {
      if (navigator.clipboard) {
        navigator.clipboard.writeText(text).catch(() => tell("notice", `Copy this: ${text}`));
        return;
      }
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      const field = Object.assign(document.createElement("textarea"), { value: text });
      Object.assign(field, { readOnly: true, className: "unseen" });
      document.body.append(field);
      field.select();
      if (!document.execCommand("copy")) tell("notice", `Copy this: ${text}`);
      field.remove();
      focused?.focus();
    },
  };
}
