// The bar at the bottom: what just happened and its Undo, what is waiting, and what the server refused.
import { closest, copyTemplate, element, on, word } from "../dom.js";
import { morphChildren } from "../page/morph.js";
import { isOutOfReach, lastHeard } from "../page/reach.js";
import { timeInWords } from "../page/today.js";
import { dependsOn } from "./mending.js";
import { advance, changes, discard, isOutboxKept, replace, undo, waitingChanges } from "./outbox.js";
import { isWorthSaving, saveCopy, typedText } from "./rescue.js";
import {
  isStuck,
  isWatched,
  sendingObstacle,
  serverTrouble,
  setAsideStuck,
  takeMessage,
  uploadPercent,
} from "./sender.js";

/** @import { Change } from "./outbox.js" */

/** @type {{ text: string, undoKey?: string } | undefined} */
let toast;
let toastTimer = 0;
/** When the server last had something to tell. */
let toldAt = 0;

export function watchNotices() {
  document.addEventListener("hub:outbox", () => {
    const message = takeMessage();
    if (!message) return draw();
    toldAt = Date.now();
    say(message);
  });
  for (const news of ["hub:upload", "hub:reach", "hub:rules"]) document.addEventListener(news, draw);
  on("click", "[data-part=undo]", () => {
    const key = toast?.undoKey;
    say(word("undone"));
    if (key) undo(key);
  });
  const keyOf = (/** @type {HTMLElement} */ button) => closest(button, "[data-key]")?.dataset.key ?? "";
  on("click", "[data-part=discard]", (button) => {
    const refused = changes().find(({ key }) => key === keyOf(button));
    if (refused?.effect === "create")
      replace(
        changes().filter((change) => dependsOn(change, refused)),
        [],
      );
    else discard(keyOf(button));
  });
  on("click", "[data-part=set-aside]", setAsideStuck);
  on("click", "[data-part=save-copy]", (button) =>
    changes()
      .filter(({ key }) => key === keyOf(button))
      .forEach(saveCopy),
  );
  on("click", "[data-part=retry]", (button) => retry(keyOf(button), element(closest(button, ".refusal"), "select")));
  draw();
}

/** @param {string} key @param {HTMLElement | null} menu It holds the answer, if the refusal was a question. */
function retry(key, menu) {
  let fields = changes().find((change) => change.key === key)?.fields ?? [];
  if (menu instanceof HTMLSelectElement)
    fields = [...fields.filter(([name]) => name !== menu.name), [menu.name, menu.value]];
  advance(key, { state: "waiting", failure: undefined, fields });
}

/** @param {string} text @param {string} [undoKey] */
export function say(text, undoKey) {
  toast = { text, undoKey };
  clearTimeout(toastTimer);
  const expire = () => {
    // It stays for someone who is on their way to its button.
    if (element(document, ".toast:focus-within")) toastTimer = setTimeout(expire, 2000);
    else toast = undefined;
    draw();
  };
  toastTimer = setTimeout(expire, undoKey || text.length > 30 ? 8000 : 3000);
  draw();
}

export function withdrawToast() {
  toast = undefined;
  draw();
}

/** What the server has told of the change stays in sight. @param {Change} change */
export function offerUndo(change) {
  say(toast && toldAt > change.madeAt ? toast.text : deedOf(change), change.key);
}

/** What a change does, in a word. @param {Change} change */
function deedOf(change) {
  const fields = new Map(change.fields);
  const isMove =
    fields.has("before") ||
    fields.has("when") ||
    (fields.has("ids") && (fields.has("checklistID") || fields.has("projectID")));
  const ticked = fields.get("done") === "true" ? "done" : "reopen";
  const update = fields.has("done") ? ticked : isMove ? "move" : "update";
  if (change.deed) return change.deed;
  return word(change.undoes ? "undone" : change.effect === "update" ? update : change.effect);
}

function draw() {
  const notices = element(document, "#notices");
  const wanted = document.createElement("div");
  const refused = changes().filter((change) => change.state === "refused" && !isWatched(change));
  wanted.append(...refused.flatMap(refusal), ...reachMark(), ...bar());
  if (notices) morphChildren(notices, wanted);
}

function bar() {
  const obstacle = waitingChanges().length > 0 ? sendingObstacle() : undefined;
  const status = [
    uploadPercent() !== undefined && word("uploading").replace("0", String(uploadPercent())),
    obstacle === "offline" && (serverTrouble() || (isStuck() && word("needs-server"))),
    obstacle === "signed-out" && countOfWaiting(),
    obstacle && !isOutboxKept() && word("not-kept"),
  ].filter(Boolean);
  const isRefused = changes().some(({ key, state }) => key === toast?.undoKey && state === "refused");
  const said = isRefused ? undefined : toast?.text;
  const text = [said, ...status].filter(Boolean).join(" · ");
  if (!text) return [];
  const [node] = copyTemplate(document, "#toast");
  element(node, ".toast-text")?.append(text);
  if (!toast?.undoKey) element(node, "[data-part=undo]")?.remove();
  if (!obstacle || !isStuck()) element(node, "[data-part=set-aside]")?.remove();
  if (obstacle !== "signed-out") element(node, "[data-part=sign-in]")?.remove();
  return [node];
}

/** The quiet mark that says since when the server has been out of reach. It opens into the list of what waits. */
function reachMark() {
  const waiting = waitingChanges();
  const isBlocked = waiting.length > 0 && sendingObstacle() === "offline";
  if (sendingObstacle() === "signed-out" || !(isBlocked || isOutOfReach())) return [];
  const [node] = copyTemplate(document, "#reach");
  element(node, "[data-part=since]")?.append(serverTrouble() ? "" : word("since").replace("{time}", lastHeard()));
  element(node, "[data-part=count]")?.append(waiting.length > 0 ? countOfWaiting() : "");
  for (const change of waiting) {
    const name = Object.assign(document.createElement("span"), { textContent: change.label?.slice(0, 200) ?? "" });
    const deed = Object.assign(document.createElement("small"), {
      textContent: `${deedOf(change)} · ${timeInWords(change.madeAt)}`,
    });
    element(node, "[data-part=changes]")?.appendChild(document.createElement("li")).append(name, deed);
  }
  return [node];
}

function countOfWaiting() {
  const count = waitingChanges().length;
  const form = new Intl.PluralRules(document.documentElement.lang).select(count);
  return word(`waiting-${form}`).replace(/\d+/, String(count));
}

/** What was typed is shown, so that it can be copied. @param {Change} change */
function refusal(change) {
  const [node] = copyTemplate(document, "#refusal");
  node.dataset.key = change.key;
  if (!isWorthSaving(change)) element(node, "[data-part=save-copy]")?.remove();
  element(node, ".buttons")?.before(
    ...copyTemplate(document, `[data-row="asking-${CSS.escape(change.failure?.field ?? "")}"]`),
  );
  element(node, ".refusal-reason")?.append(change.failure?.message ?? "");
  element(node, ".refusal-text")?.append(typedText(change).slice(0, 5000));
  return [node];
}
