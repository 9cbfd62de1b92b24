import * as addAtOnce from "./behaviours/add-at-once.js";
import * as board from "./behaviours/board.js";
import * as deviceZone from "./behaviours/device-zone.js";
import * as focus from "./behaviours/focus.js";
import * as formatBar from "./behaviours/format-bar.js";
import * as importing from "./behaviours/import.js";
import * as lineTotal from "./behaviours/line-total.js";
import * as note from "./behaviours/note.js";
import * as offerEnd from "./behaviours/offer-end.js";
import * as offerZone from "./behaviours/offer-zone.js";
import * as player from "./behaviours/player.js";
import * as quickAdd from "./behaviours/quick-add.js";
import * as recentSearches from "./behaviours/recent-searches.js";
import * as recordChoices from "./behaviours/record-choices.js";
import * as revealCurrent from "./behaviours/reveal-current.js";
import * as revealDay from "./behaviours/reveal-day.js";
import * as search from "./behaviours/search.js";
import * as sendOnPaste from "./behaviours/send-on-paste.js";
import * as showCount from "./behaviours/show-count.js";
import * as signOut from "./behaviours/sign-out.js";
import * as signedOut from "./behaviours/signed-out.js";
import * as suggestEmoji from "./behaviours/suggest-emoji.js";
import * as suggestTags from "./behaviours/suggest-tags.js";
import * as swipeButtons from "./behaviours/swipe-buttons.js";
import * as todoFilter from "./behaviours/todo-filter.js";
import * as upload from "./behaviours/upload.js";
import { elements } from "./dom.js";

/**
 * By the name in `data-behaviour`. `attach` is called once for each element, `update` each time the page is drawn.
 * @type {Record<string, { attach?: (target: HTMLElement) => void, update?: (target: HTMLElement) => void }>}
 */
const BEHAVIOURS = {
  "device-zone": deviceZone,
  "offer-zone": offerZone,
  "reveal-current": revealCurrent,
  search,
  "swipe-buttons": swipeButtons,
  "suggest-emoji": suggestEmoji,
  "reveal-day": revealDay,
  "quick-add": quickAdd,
  "offer-end": offerEnd,
  "line-total": lineTotal,
  "show-count": showCount,
  "record-choices": recordChoices,

  import: importing,
  "add-at-once": addAtOnce,
  "format-bar": formatBar,
  "recent-searches": recentSearches,
  board,
  note,
  player,
  upload,
  focus,
  "send-on-paste": sendOnPaste,
  "sign-out": signOut,
  "signed-out": signedOut,
  "suggest-tags": suggestTags,
  "todo-filter": todoFilter,
};

const attached = new WeakSet();

export function attachBehaviours() {
  for (const target of elements(document, "[data-behaviour]")) {
    const behaviour = BEHAVIOURS[target.dataset.behaviour ?? ""];
    if (!attached.has(target)) behaviour.attach?.(target);
    attached.add(target);
    behaviour.update?.(target);
  }
}
