import { element } from "../dom.js";
import { navigate } from "../page/navigation.js";

/** Results come as you type. The box stays in place from Today to Search, so the keyboard stays up. @param {HTMLElement} form */
export function attach(form) {
  const box = /** @type {HTMLInputElement} */ (element(form, "input"));
  const page = form.getAttribute("action");
  let timer = 0;
  const search = () => {
    const query = box.value ? `?${new URLSearchParams({ q: box.value })}` : "";
    if (box.isConnected) navigate(`${page}${query}`, { inPlace: true, replaces: location.pathname === page });
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, 80);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    box.blur();
    search();
  });
  // After the page has put the focus on its heading.
  if (location.pathname === page && !box.value) setTimeout(() => box.focus());
}
