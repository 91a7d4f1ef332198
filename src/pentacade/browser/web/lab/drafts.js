// One draft for each game, in `localStorage`, which the arcade's saves are not in.

const PREFIX = "pentacade lab ";

/**
 * @param {() => void} refused is called once, if storage fails
 * @param {(game: string) => void} changedElsewhere is called when another tab writes a draft
 */
export function makeDrafts(refused, changedElsewhere) {
  /** @type {Map<string, string>} What storage would not take. */
  const unkept = new Map();
  let warned = false;

  /** @param {() => string | null | void} work */
  function attempt(work) {
    try {
      return { value: work() };
    } catch {
      if (!warned) refused();
      warned = true;
    }
  }

  /** @param {string} key */
  const recall = (key) =>
    unkept.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key))?.value;

  /** @param {string} key @param {string} value */
  function remember(key, value) {
    if (attempt(() => localStorage.setItem(PREFIX + key, value))) unkept.delete(key);
    else unkept.set(key, value);
  }

  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) changedElsewhere(key.slice(PREFIX.length).split(" ")[0]);
  });
  addEventListener("beforeunload", (event) => {
    if ([...unkept.keys()].some((key) => key !== "game")) event.preventDefault();
  });

  return {
    lastGame: () => recall("game"),

    /** @param {LabGame} game */
    choose: (game) => remember("game", game.id),

    /** @param {LabGame} game @returns {Draft} */
    read: ({ id, starter }) => ({
      text: recall(id) ?? starter,
      foreign: !!recall(`${id} foreign`),
    }),

    /** @param {LabGame} game @param {Partial<Draft>} change */
    write({ id }, { text, foreign }) {
      if (foreign !== undefined) remember(`${id} foreign`, foreign ? "yes" : "");
      if (text !== undefined) remember(id, text);
    },
  };
}
