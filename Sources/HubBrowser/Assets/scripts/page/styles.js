import { ASSETS, element } from "../dom.js";

const ADDRESS = `${ASSETS}later.css`;

/** @type {Promise<unknown> | undefined} */
let loading = element(document, `link[href="${ADDRESS}"]`) ? Promise.resolve() : undefined;

/** Today comes without the styles that only other pages need. They are added before the first of those is shown. */
export function loadLaterStyles() {
  loading ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: ADDRESS, onload: resolve });
    link.onerror = () => {
      loading = undefined;
      link.remove();
      reject(new Error(`${ADDRESS} did not load.`));
    };
    document.head.append(link);
  });
  return loading;
}
