// What is pasted from Word or the web becomes Markdown, by Turndown.
import { elements } from "../dom.js";
import { EditorView, Turndown } from "./library.js";

/** @import { Form } from "./editor.js" */

const FORMATTED = "b, strong, i, em, u, s, del, h1, h2, h3, h4, h5, h6, li, a[href], blockquote";
/** It stands for a space that Turndown would drop. */
const KEPT_SPACE = "\ue000";
/** What a style sheet can say in place of a tag. @type {[string, RegExp][]} */
const STYLED = [
  ["i", /font-style:\s*italic/],
  ["b", /(?<!-)font-weight:\s*(?:bold|[6-9]00)/],
  ["u", /text-decoration[\w-]*:[^;]*underline/],
  ["s", /text-decoration[\w-]*:[^;]*line-through/],
];

/** @param {Form} form */
export function pasting(form) {
  return EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      const html = form === "screenplay" || view.state.readOnly ? "" : clipboardData?.getData("text/html");
      const markdown = html && markdownOf(html, form);
      if (markdown)
        view.dispatch(view.state.replaceSelection(markdown), { userEvent: "input.paste", scrollIntoView: true });
      return Boolean(markdown);
    },
    // A file is attached, and not read into the text.
    drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
  });
}

/** Nothing, if it has no formatting to keep. Its plain text is then better. @param {string} html @param {Form} form */
function markdownOf(html, form) {
  const body = parse(form === "verse" ? html.replace(/(?:&nbsp;|\u00a0)+ ?/g, keptSpaces) : html);
  makeStylesTags(body);
  makeWordLists(body);
  if (!body.querySelector(FORMATTED)) return "";
  const markdown = converter(form).turndown(body).replaceAll(KEPT_SPACE, " ").replace(/^ +$/gm, "");
  // Outside a note, a hyphen at the start of a line is speech already.
  return form === "prose" || form === "verse" ? markdown.replace(/^\\- /gm, "- ") : markdown;
}

/** @param {string} spaces */
function keptSpaces(spaces) {
  return KEPT_SPACE.repeat(spaces.replaceAll("&nbsp;", " ").length);
}

/** The content security policy would object to its styles, so they are kept as titles. @param {string} html */
function parse(html) {
  const bare = html
    .replace(/<(style|script|title)\b[\s\S]*?<\/\1>|<(?:img|link|base)\b[^>]*>/gi, "")
    .replace(/<[a-z][^>]*>/gi, (tag) => tag.replace(/\stitle=/gi, " alt=").replace(/\sstyle=/gi, " title="));
  return new DOMParser().parseFromString(bare, "text/html").body;
}

/** @param {HTMLElement} body */
function makeStylesTags(body) {
  // Google Docs puts all that is copied into a <b> that is not bold.
  for (const wrapper of elements(body, "b[title]"))
    if (/font-weight:\s*normal/.test(wrapper.title)) wrapper.replaceWith(...wrapper.childNodes);
  for (const span of elements(body, "span[title]")) {
    for (const [tag] of STYLED.filter(([, style]) => style.test(span.title))) {
      const inner = body.ownerDocument.createElement(tag);
      inner.append(...span.childNodes);
      span.append(inner);
    }
  }
  const needless =
    ":is(h1, h2, h3, h4, h5, h6, b, strong) :is(b, strong), :is(i, em) :is(i, em), :is(a, u) u, u:has(a), li > p:only-child";
  for (const tag of elements(body, needless)) tag.replaceWith(...tag.childNodes);
  // Word cuts a stretch of italics wherever it was edited.
  for (const tag of elements(body, "i + i, b + b, em + em, strong + strong")) {
    const previous = tag.previousSibling;
    if (previous !== tag.previousElementSibling || !(previous instanceof Element)) continue;
    previous.append(...tag.childNodes);
    tag.remove();
  }
}

/** Word's list is paragraphs that start with a bullet or a number of their own. @param {HTMLElement} body */
function makeWordLists(body) {
  for (const paragraph of elements(body, 'p[title*="mso-list"]')) {
    const bullet = paragraph.querySelector('[title*="Ignore"]');
    const tag = /^\w+[.)]/.test(bullet?.textContent ?? "") ? "ol" : "ul";
    bullet?.remove();
    const item = body.ownerDocument.createElement("li");
    item.append(...paragraph.childNodes);
    if (paragraph.previousElementSibling?.localName !== tag) paragraph.before(body.ownerDocument.createElement(tag));
    paragraph.previousElementSibling?.append(item);
    paragraph.remove();
  }
}

/** @param {Form} form */
function converter(form) {
  const service = new Turndown({
    headingStyle: "atx",
    emDelimiter: "*",
    hr: "* * *",
    codeBlockStyle: "fenced",
    br: "",
  });
  service.addRule("underline", { filter: "u", replacement: (text) => `<u>${text}</u>` });
  service.addRule("struck", { filter: ["s", "del"], replacement: (text) => `~~${text}~~` });
  service.addRule("link", {
    filter: "a",
    replacement(text, link) {
      const address = /** @type {Element} */ (link).getAttribute("href") ?? "";
      return /^(?:https?|mailto):/.test(address) && text
        ? `[${text}](${address.replace(/[() ]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`
        : text;
    },
  });
  service.addRule("item", {
    filter: "li",
    replacement(text, item) {
      const list = item.parentElement;
      const mark =
        list?.localName === "ol" ? `${[...list.children].indexOf(/** @type {Element} */ (item)) + 1}. ` : "* ";
      return `${mark}${text.trim().replaceAll("\n", `\n${" ".repeat(mark.length)}`)}\n`;
    },
  });
  if (form === "verse")
    service.addRule("line", { filter: "p", replacement: (text) => `\n${text}\n${text.includes("\n") ? "\n" : ""}` });
  return service;
}
