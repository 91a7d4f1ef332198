// The lab page: it joins the editor, the drafts and the worker. `docs/lab.md` describes it.

import { makeFiles } from "../files.js";
import { byId } from "../mirror.js";
import { Ended, makeBench } from "./bench.js";
import { makeDrafts } from "./drafts.js";
import { makeEditor } from "./editor.js";
import { showFindings } from "./findings.js";
import { element, form, offerSettings, settings } from "./form.js";

const LONGEST_LINK = 100_000; // characters
const ENDINGS = {
  stopped: "Stopped.",
  stuck: "Your bot would not stop, so the run was ended. Look for an endless loop or a long wait.",
  crashed: "Python stopped working. Your code is kept: press Run to try again.",
  offline: "The lab could not be downloaded. Check the connection, and try again.",
};

/** @type {LabGame[]} */
const games = JSON.parse(byId("games").textContent ?? "");
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const dialog = (/** @type {string} */ id) => /** @type {HTMLDialogElement} */ (byId(id));

const bench = makeBench(JSON.parse(byId("build").textContent ?? ""), hear);
const drafts = makeDrafts(
  () => byId("unkept").removeAttribute("hidden"),
  (id) => id === game.id && editor.show(drafts.read(game).text),
);
const editor = makeEditor(byId("editor"), () => {
  drafts.write(game, { text: editor.text() });
  editor.mark([]);
});
const files = makeFiles(
  (kind, name, content) => (kind === "file" ? openFile(String(name), content) : say(String(name))),
  async () => {},
);
let game = games.find(({ id }) => id === drafts.lastGame()) ?? games[0];
let [busy, tried, report] = [false, "", ""];

/** @param {string} text */
function say(text) {
  if (byId("status").textContent !== text) byId("status").textContent = text;
}

/** @param {Partial<Findings>} findings */
function show(findings) {
  report = findings.report ?? "";
  showFindings(findings, editor.goTo);
  editor.mark(editor.text() === tried ? (findings.faults ?? []) : []); // Lines may have moved.
}

/** @param {News} news */
function hear(news) {
  if (news.kind === "overran") return show({ faults: [news.fault] });
  say(`${news.task}…`);
  progress.value = news.fraction;
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Ended)) throw error;
  say(error.kind === "refused" ? error.message : ENDINGS[error.kind]);
  if (error.fault) show({ faults: [error.fault] });
}

/** Do one thing at a time, with Stop in the place of Run. @param {() => Promise<unknown>} work */
async function occupy(work) {
  if (busy) return say("Wait for the run to end, or stop it.");
  const setBusy = (/** @type {boolean} */ now) => {
    busy = document.body.classList.toggle("busy", now);
    byId("run").textContent = now ? "Stop" : "Run";
    byId("stalls").toggleAttribute("disabled", now);
    progress.removeAttribute("value");
  };
  setBusy(true);
  await work()
    .catch(explain)
    .finally(() => setBusy(false));
}

/** @param {LabGame} chosen */
function choose(chosen) {
  game = chosen;
  document.body.style.setProperty("--accent", game.accent);
  /** @type {HTMLInputElement} */ (byId(`game-${game.id}`)).checked = true;
  byId("file").textContent = game.file;
  editor.show(drafts.read(game).text);
  offerSettings(game);
  show({});
  say("");
}

async function run() {
  tried = editor.text();
  if (drafts.read(game).foreign) drafts.write(game, { foreign: false });
  show({});
  say("Starting Python…");
  const trial = { ...settings(game), text: tried };
  const findings = await bench.ask(["run", JSON.stringify(trial)], trial.move_time);
  show(findings);
  say(findings.verdict);
  Object.assign(globalThis, { findings }); // For tests.
}

async function play() {
  if (drafts.read(game).foreign) return say("This code came from elsewhere. Read it, then Run it.");
  const { options, move_time: seconds } = settings(game);
  const bot = { path: `/bots/${game.file}`, text: editor.text(), seconds };
  const pack = await bench.labPack().catch(() => Promise.reject(new Ended("offline")));
  /** @type {Table} */
  const table = { game: game.id, options, bot, pack, close: () => dialog("table").close() };
  const frame = element("iframe", { title: "The table", src: ".", table });
  frame.onload = () => frame.focus();
  dialog("table").onclose = () => frame.remove();
  dialog("table").append(frame);
  dialog("table").showModal();
}

/**
 * Put other code in the editor, asking first if that would lose any of the student's own.
 * @param {Draft} draft
 * @param {string} source
 */
async function offer(draft, source) {
  if (![game.starter, draft.text, ""].includes(editor.text())) {
    byId("question").textContent = `Replace your ${game.title} bot with ${source}?`;
    const question = Object.assign(dialog("replace"), { returnValue: "" });
    question.showModal();
    await new Promise((resolve) => question.addEventListener("close", resolve, { once: true }));
    if (question.returnValue !== "replace") return say("Your bot is as it was.");
  }
  drafts.write(game, { foreign: draft.foreign });
  editor.replace(draft.text);
  show({});
  say(`This is ${source}.${draft.foreign ? " Nothing runs until you press Run." : ""}`);
}

/** @param {string} name @param {unknown} content */
const openFile = (name, content) =>
  occupy(async () => {
    say(`Opening ${name}…`);
    const { text } = await bench.ask(["read", name, content]);
    await offer({ text, foreign: true }, name);
  });

/** A link is followed once. Left in the address, it would be offered again at each reload. */
function followLink() {
  const link = location.hash.slice(1);
  if (!link) return;
  if (busy) return say("Stop the run, then reload the page to follow this link.");
  history.replaceState(null, "", location.pathname);
  if (link.length > LONGEST_LINK) return say("This link is too long. Ask for the bot's file.");
  const fields = new URLSearchParams(link);
  const [id, text] = [fields.get("game")?.toLowerCase(), fields.get("bot")];
  const named = games.find((each) => each.id === id);
  if (!named)
    return say(`This link names none of the games: ${games.map((each) => each.id).join(", ")}.`);
  occupy(async () => {
    choose(named);
    drafts.choose(named);
    if (text !== null) await offer({ text, foreign: true }, "the code from the link");
  });
}

function copyLink() {
  const link = new URLSearchParams({ game: game.id, bot: editor.text() }).toString();
  if (link.length > LONGEST_LINK) return say("This bot is too long for a link. Download it.");
  say("The link is copied. Whoever opens it gets a copy of this code.");
  files.copy(new URL(`#${link}`, location.href).href);
}

/** @param {string} name @param {string} text */
function download(name, text) {
  files.download(name, { toJs: () => new TextEncoder().encode(text) });
  say(`${name} is in this device's downloads.`);
}

for (const each of games) {
  const onchange = () => {
    choose(each);
    drafts.choose(each);
  };
  const radio = element("input", { type: "radio", name: "game", id: `game-${each.id}`, onchange });
  const label = element("label", {}, radio, each.title);
  label.style.setProperty("--accent", each.accent);
  byId("stalls").append(label);
}
const runIfValid = () => form.reportValidity() && occupy(run);
byId("run").onclick = () => (busy ? bench.stop() : runIfValid());
byId("play").onclick = () => form.reportValidity() && occupy(play);
byId("open").onclick = () => files.pick(".py,.txt");
byId("download").onclick = () => download(game.file, editor.text());
byId("keep-mine").onclick = () => download(game.file, editor.text());
byId("link").onclick = copyLink;
byId("reset").onclick = () => offer({ text: game.starter, foreign: false }, "the example bot");
byId("keep-report").onclick = () => download(`${game.id}_report.html`, report);
// A field that is folded away could not say what is wrong with it.
form.addEventListener("invalid", () => byId("more").toggleAttribute("open", true), true);
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
  if (event.key === "Enter") runIfValid();
  else if (event.key === "s") download(game.file, editor.text());
  else return;
  event.preventDefault();
});

choose(game);
followLink();
await Promise.allSettled([bench.fonts(), bench.ready()]); // Run tries again, and says what failed.
await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
