// The server's own Swift rules, compiled to WebAssembly. HubFigures/Engine/Engine.swift is the other side.
import { ASSETS, announce } from "../dom.js";

/** @typedef {{ memory: WebAssembly.Memory, room: (size: number) => number, answer: (size: number) => number }} Module */
/** @typedef {string | number | undefined} Cell */

const [ROW_END, CELL_END] = ["\x1e", "\x1f"];

/** @type {Module | undefined} */
let rules;
/** @type {Promise<void> | undefined} */
let loading;

/** A browser in Lockdown Mode has no WebAssembly. The app then works on, and marks its figures as old. */
export function loadRules() {
  loading ??= start().catch(() => {
    loading = undefined;
  });
  return loading;
}

async function start() {
  const { instance } = await WebAssembly.instantiateStreaming(fetch(`${ASSETS}rules.wasm`));
  rules = /** @type {Module} */ (instance.exports);
  ask(["start", document.documentElement.lang, `${ASSETS}icons.svg`]);
  announce("hub:rules");
}

export function hasRules() {
  return rules !== undefined;
}

/** The answer's rows. There are none until the rules have loaded. @param {...Cell[]} rows */
export function ask(...rows) {
  const cell = (/** @type {Cell} */ value) =>
    String(value ?? "")
      .replaceAll(ROW_END, " ")
      .replaceAll(CELL_END, " ");
  return tell(rows.map((row) => row.map(cell).join(CELL_END)).join(ROW_END));
}

/** @param {string} request Rows, as the server writes them. @returns {string[][]} */
export function tell(request) {
  if (!rules) return [];
  const bytes = new TextEncoder().encode(request);
  try {
    // Making room may move the memory, so it is looked up afterwards.
    const start = rules.room(bytes.length);
    new Uint8Array(rules.memory.buffer, start).set(bytes);
    const size = rules.answer(bytes.length);
    const answer = rules.room(0);
    const rows = new TextDecoder().decode(new Uint8Array(rules.memory.buffer, answer, size)).split(ROW_END);
    return rows.slice(0, -1).map((row) => row.split(CELL_END));
  } catch (error) {
    // Once it has stopped midway, nothing that it says can be trusted.
    rules = undefined;
    reportError(error);
    return [];
  }
}

/** A text's words, folded as the server's search folds them. @param {string} text */
export function searchWords(text) {
  return (
    ask(["words", text.normalize("NFKD")])[0]?.[0]
      .split(" ")
      .filter(Boolean) ?? []
  );
}
