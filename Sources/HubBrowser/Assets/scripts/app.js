import { addBehaviours, attachBehaviours, loadBehaviours, tellBehaviours } from "./behaviours.js";
import { element, pageFacts } from "./dom.js";
import { watchForms } from "./forms/forms.js";
import { lockForViewer } from "./forms/read-only.js";
import { watchSheets } from "./forms/sheets.js";
import { watchTextAreas } from "./forms/text-areas.js";
import { watchDragging } from "./lists/drag.js";
import { watchEditMode } from "./lists/edit-mode.js";
import { watchSelection } from "./lists/selection.js";
import { watchSwiping } from "./lists/swipe.js";
import { watchNotices } from "./outbox/notices.js";
import { openOutbox } from "./outbox/outbox.js";
import { startSending } from "./outbox/sender.js";
import { watchFileLinks } from "./page/files.js";
import { watchKeys } from "./page/keys.js";
import { watchLive } from "./page/live.js";
import { watchLongLists } from "./page/long-lists.js";
import { watchLinks } from "./page/navigation.js";
import { keepForOffline } from "./page/offline.js";
import { startPage } from "./page/page.js";
import { usualBehaviours } from "./usual-behaviours.js";

export async function startApp() {
  addBehaviours(usualBehaviours);
  const app = element(document, "#app");
  if (app) {
    await startSignedIn(pageFacts(app).account);
  } else {
    await loadBehaviours(document);
    attachBehaviours();
  }
  document.body.classList.add("ready");
}

/** @param {string} account */
async function startSignedIn(account) {
  // Forms come first, so that on leaving they save their typing before the outbox takes its last look.
  watchForms();
  await Promise.all([openOutbox(account), loadBehaviours(document)]);
  watchSheets();
  watchTextAreas();
  watchEditMode();
  watchSelection();
  watchDragging();
  watchSwiping();
  watchLinks();
  watchLongLists();
  watchFileLinks();
  watchKeys();
  watchNotices();
  document.addEventListener("hub:render", () => attachBehaviours());
  document.addEventListener("hub:render", lockForViewer);
  document.addEventListener("hub:rules", tellBehaviours);
  startPage();
  watchLive();
  startSending();
  keepForOffline(account);
}
