// Gives the browser's history one entry for each open page, so that Back goes back a page.

/**
 * Return a function that takes the number of pages open over the lobby, and any room's link.
 * @param {Tell} tell
 */
export function watchHistory(tell) {
  let wanted = 0;
  let here = history.state?.depth ?? 0; // A reload keeps the entries.
  let travelling = false;
  let room = ""; // A room's link stays in the address, so that a reload goes back to the room.

  function follow(depth = wanted, link = room) {
    room = link && new URL(link, location.href).hash;
    wanted = depth;
    if (travelling) return;
    while (here < wanted) history.pushState({ depth: ++here }, "");
    if (here > wanted) {
      travelling = true;
      history.go(wanted - here);
    } else if (location.hash !== (wanted ? room : "")) {
      history.replaceState({ depth: here }, "", location.pathname + (wanted ? room : ""));
    }
  }

  /** A game code is followed once. Left in the address, a reload would start its game again. */
  function openLink() {
    const address = location.href;
    history.replaceState({ depth: here }, "", location.pathname);
    tell("link", address);
  }

  addEventListener("popstate", ({ state }) => {
    const byPlayer = !travelling;
    travelling = false;
    here = state?.depth ?? here + 1;
    if (!state) openLink();
    else if (byPlayer && here < wanted) tell("back", here);
    follow();
  });
  return { follow, openLink, visit: (/** @type {string} */ page) => location.assign(page) };
}
