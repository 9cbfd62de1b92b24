/** A field without a name, which shows its form's `minutes` as hours and sets them. @param {HTMLElement} target */
export function attach(target) {
  const hours = /** @type {HTMLInputElement} */ (target);
  const minutes = minutesBeside(hours);
  hours.addEventListener("input", () => {
    minutes.value = inMinutes(hours.value);
    minutes.dispatchEvent(new Event("input", { bubbles: true }));
  });
  minutes.addEventListener("input", () => update(hours));
}

/** @param {HTMLElement} target */
export function update(target) {
  const hours = /** @type {HTMLInputElement} */ (target);
  const minutes = minutesBeside(hours);
  if (inMinutes(hours.value) !== minutes.value) {
    const notation = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: false });
    hours.value = minutes.value ? notation.format(Number((minutes.valueAsNumber / 60).toFixed(2))) : "";
  }
  const isUnread = hours.value.trim() !== "" && minutes.value === "";
  minutes.setCustomValidity(isUnread ? (hours.dataset.message ?? "") : "");
}

/** Empty unless it is a number. @param {string} hours */
function inMinutes(hours) {
  const minutes = Math.round(Number(hours.replace(",", ".")) * 60);
  return hours.trim() !== "" && Number.isFinite(minutes) ? String(minutes) : "";
}

/** @param {HTMLInputElement} hours */
function minutesBeside(hours) {
  return /** @type {HTMLInputElement} */ (hours.form?.elements.namedItem("minutes"));
}
