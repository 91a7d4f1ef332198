// The settings of a run.

import { byId } from "../mirror.js";

/**
 * Make an element. Any string in it is text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return Object.assign(made, properties);
}

export const form = /** @type {HTMLFormElement} */ (byId("settings"));

/** @param {string[]} values */
const choices = (values) =>
  values.map((value) => new Option(value === "optimal" ? "perfect play" : value, value));

/** @param {LabGame} game */
export function offerSettings(game) {
  byId("rival").replaceChildren(...choices(game.rivals));
  const fields = game.options.map((option) => {
    const own = { name: `rule-${option.name}`, title: option.help, value: option.default };
    const range = { type: "number", required: true, min: option.least, max: option.most };
    const field = option.choices.length
      ? element("select", own, ...choices(option.choices))
      : element("input", { ...range, ...own });
    return element("label", {}, element("span", {}, option.name.replace("-", " ")), field);
  });
  byId("exact").hidden = !game.hasExact;
  byId("rules").replaceChildren(...fields);
}

/** Return the form's part of a `Trial` in `lab/workbench.py`. @param {LabGame} game */
export function settings(game) {
  const given = new FormData(form);
  const text = (/** @type {string} */ name) => String(given.get(name) ?? "").trim();
  return {
    game: game.id,
    file: game.file,
    rival: text("rival"),
    options: Object.fromEntries(game.options.map(({ name }) => [name, text(`rule-${name}`)])),
    games: Number(text("games")),
    seed: text("seed"), // As a number, a long one would be rounded.
    exact: game.hasExact && given.has("exact"),
    move_time: Number(text("move-time")),
  };
}
