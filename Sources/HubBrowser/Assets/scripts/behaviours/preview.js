import { navigate } from "../page/navigation.js";

/** The page shows what the value of its field would give. @param {HTMLElement} holder */
export function attach(holder) {
  holder.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !navigator.onLine) return;
    navigate(`${location.pathname}?${new URLSearchParams({ [target.name]: target.value })}`, {
      inPlace: true,
      replaces: true,
    });
  });
}
