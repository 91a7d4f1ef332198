// The arcade as a guest in the lab page's frame, where it plays one bot and stores nothing.

/**
 * Return what takes the place of the arcade's history and saves.
 * @param {Table} table
 * @param {Tell} tell
 */
export function asGuest(table, tell) {
  let seated = false;
  return {
    history: {
      openLink: () => tell("bot", table.game, table.options, table.bot.path),

      visit: () => setTimeout(table.close),

      /** Going back to the lobby leaves the table. */
      follow(depth = 0) {
        if (seated && !depth) setTimeout(table.close);
        seated ||= depth > 0;
      },
    },
    saves: {
      put: (/** @type {string} */ key) => queueMicrotask(() => tell("written", key, true)),
      watchOtherTabs() {},
    },
  };
}
