// Shows what a run found. All that a bot wrote goes in as text, or into the sandboxed report.

import { byId } from "../mirror.js";
import { element } from "./form.js";

// In this small frame the report leaves out what the page shows, and the coach comes early.
const INSET = `<style>
  body { min-height: 0; padding: 0 4px 12px; background: none; }
  html { background: #1d1a42; }
  header { padding: 0 4px 6px; }
  header .brand, h1, .stall, .problem, .verdicts { display: none; }
  main { display: grid; grid-template-columns: minmax(0, 1fr); }
  section, details { margin-bottom: 12px; }
  section + section { order: 1; }
</style></head>`;

/** @param {Fault} fault @param {(line: number) => void} goTo */
function faultCard({ cost, headline, code, position, line }, goTo) {
  const card = element("div", { className: "card fault" });
  if (line) card.append(element("button", { onclick: () => goTo(line) }, `Go to line ${line}`));
  if (cost) card.append(element("h2", {}, cost));
  card.append(element("p", {}, headline));
  if (code) card.append(element("pre", {}, code));
  if (position) card.append(element("p", {}, `Position: ${position}`));
  return card;
}

/** @param {string} title @param {string} text */
const listing = (title, text) =>
  element("div", { className: "card" }, element("h2", {}, title), element("pre", {}, text));

/**
 * @param {Partial<Findings>} findings
 * @param {(line: number) => void} goTo
 */
export function showFindings({ faults = [], notes = [], printed = [], command, report }, goTo) {
  const cards = [
    ...faults.map((fault) => faultCard(fault, goTo)),
    ...notes.map((note) => element("p", { className: "card" }, note)),
  ];
  if (printed.length) cards.push(listing("The first lines that it printed", printed.join("\n")));
  byId("findings").replaceChildren(...cards);
  byId("command").textContent = command ?? "";
  // A new frame each time, since changing one adds to the browser's history.
  const frame = {
    title: "The lab's report",
    sandbox: "",
    srcdoc: report?.replace("</head>", INSET),
  };
  byId("report").replaceChildren(...(report ? [element("iframe", frame)] : []));
  byId("afterword").hidden = !report;
  byId("welcome").hidden = Boolean(report || cards.length);
}
