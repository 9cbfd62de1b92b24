import { element, on } from "../dom.js";
import { fullestElement, recordID, valuesOf } from "../records.js";
import { closeSheet, dismiss, openSheet } from "./sheets.js";

/** @import { Draft } from "../outbox/outbox.js" */

// Taking the tick back takes the offer with it.
on("click", '[data-key="purchase"] [data-part=undo]', () => setTimeout(closeSheet));

on("click", "[data-part=deposit]", (button) => {
  const id = recordID(button) ?? "";
  const presets = presetsFor(id, valuesOfTodo(id));
  if (dismiss()) openSheet("deposit", undefined, { presets: new Map(Object.entries(presets)) });
});

/** After a tick on something with a price that no expense covers, offers the expense. @param {Draft} change */
export function offerPurchase(change) {
  const isTick = change.records.length === 1 && new Map(change.fields).get("done") === "true";
  if (!isTick) return;
  const value = valuesOfTodo(change.records[0]);
  if (!value("estimate") || value("left") === "0") return;
  const presets = {
    ...presetsFor(change.records[0], value),
    quantity: value("left") || value("quantity") || "1",
    unitPrice: value("estimate"),
  };
  if (value("toPay"))
    Object.assign(presets, { amount: value("toPay"), currency: value("toPayCurrency"), unitPrice: "" });
  openSheet("purchase", undefined, {
    presets: new Map(Object.entries(presets)),
    wantsKeyboard: false,
    keepsUndo: true,
  });
}

/** What any expense for that todo starts with. @param {string} id @param {(field: string) => string} value */
function presetsFor(id, value) {
  return {
    todoID: id,
    projectID: value("projectID") || (recordID(element(document, "main")) ?? ""),
    title: value("title"),
    currency: value("estimateCurrency") || (element(document, 'main [data-field="currency"]')?.textContent ?? ""),
  };
}

/** @param {string} id @returns {(field: string) => string} */
function valuesOfTodo(id) {
  const row = fullestElement(id);
  const values = row && valuesOf(row);
  return (field) => values?.get(field)?.value ?? "";
}
