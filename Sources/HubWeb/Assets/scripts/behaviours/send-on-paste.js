/** What is pasted into an empty field is saved at once. @param {HTMLElement} form */
export function attach(form) {
  form.addEventListener("paste", (event) => {
    const isEmpty = event.target instanceof HTMLInputElement && event.target.value === "";
    if (isEmpty) setTimeout(() => /** @type {HTMLFormElement} */ (form).requestSubmit());
  });
}
