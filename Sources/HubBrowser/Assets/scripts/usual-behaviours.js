// The behaviours of the frame and of a task's sheets. Nearly every page has them, so they come with the app.
import * as clear from "./behaviours/clear.js";
import * as inHours from "./behaviours/in-hours.js";
import * as lineTotal from "./behaviours/line-total.js";
import * as offerEnd from "./behaviours/offer-end.js";
import * as palette from "./behaviours/palette.js";
import * as panels from "./behaviours/panels.js";
import * as partPayment from "./behaviours/part-payment.js";
import * as payerMenu from "./behaviours/payer-menu.js";
import * as quickAdd from "./behaviours/quick-add.js";
import * as receipt from "./behaviours/receipt.js";
import * as rowTick from "./behaviours/row-tick.js";
import * as shares from "./behaviours/shares.js";
import * as sidebar from "./behaviours/sidebar.js";
import * as suggestTags from "./behaviours/suggest-tags.js";
import * as waits from "./behaviours/waits.js";
import * as when from "./behaviours/when.js";

export const usualBehaviours = {
  clear,
  "in-hours": inHours,
  "line-total": lineTotal,
  "offer-end": offerEnd,
  palette,
  panels,
  "part-payment": partPayment,
  "payer-menu": payerMenu,
  "quick-add": quickAdd,
  receipt,
  "row-tick": rowTick,
  shares,
  sidebar,
  "suggest-tags": suggestTags,
  waits,
  when,
};
