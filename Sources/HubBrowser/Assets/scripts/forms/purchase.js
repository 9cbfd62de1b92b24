import { element, on } from "../dom.js";
import { fullestElement, recordID, valuesOf } from "../records.js";
import { closeSheet, openSheet } from "./sheets.js";

/** @import { Draft } from "../outbox/outbox.js" */

// Taking the tick back takes the offer with it.
on("click", '[data-key="purchase"] [data-part=undo]', () => setTimeout(closeSheet));

/** After a tick on something with a price that no expense covers, offers the expense. @param {Draft} change */
export function offerPurchase(change) {
  const isTick = change.records.length === 1 && new Map(change.fields).get("done") === "true";
  const row = isTick ? fullestElement(change.records[0]) : undefined;
  const values = row && valuesOf(row);
  const value = (/** @type {string} */ name) => values?.get(name)?.value ?? "";
  if (!value("estimate") || value("left") === "0") return;
  const presets = {
    todoID: change.records[0],
    projectID: value("projectID") || (recordID(element(document, "main")) ?? ""),
    title: value("title"),
    currency: value("estimateCurrency") || (element(document, 'main [data-field="currency"]')?.textContent ?? ""),
    quantity: value("left") || value("quantity") || "1",
    unitPrice: value("estimate"),
  };
  if (value("toPay"))
    Object.assign(presets, { amount: value("toPay"), currency: value("toPayCurrency"), unitPrice: "" });
  openSheet("purchase", undefined, { presets: new Map(Object.entries(presets)), wantsKeyboard: false });
}
