import { takeBack } from "../browser/routes.js";
import { h, svg } from "./dom.js";
import { t } from "./language.js";
import { predates } from "./presses.js";
import { raiseToasts } from "./toast.js";

let opened = 0;

/**
 * Show a modal dialog. Escape, Back, the close button and a press outside all close it.
 * @param {{title: string, className?: string, onClose?: () => void}} options
 * @param {import("./dom.js").Child[]} children
 */
export function openDialog({ title, className = "", onClose }, ...children) {
  const id = `dialog-title-${++opened}`;
  const close = () => el.close();
  const heading = h("h2", { id }, title);
  const body = h(
    "div",
    { class: "dialog-body", tabindex: 0, role: "group", "aria-labelledby": id },
    ...children,
  );
  const cross = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true, class: "cross" },
    svg("path", { d: "M6 6l12 12M18 6L6 18" }),
  );
  const el = h(
    "dialog",
    { class: `dialog ${className}`, "aria-labelledby": id },
    h(
      "div",
      { class: "dialog-head" },
      heading,
      h(
        "button",
        { class: "button round", "data-action": "close", "aria-label": t("close"), onclick: close },
        cross,
      ),
    ),
    body,
    h("div", { class: "sr-only", "aria-live": "polite", "data-spoken": true }),
  );
  // Closing any sooner would leave the click to whatever lies beneath.
  let beganOutside = false;
  el.addEventListener("pointerdown", (event) => {
    beganOutside = event.target === el && !predates(el);
  });
  el.addEventListener("click", (event) => beganOutside && event.target === el && close());
  const releaseBack = takeBack(() => {
    releaseBack();
    close();
  });
  el.addEventListener("close", () => {
    raiseToasts();
    el.remove();
    releaseBack();
    onClose?.();
  });
  document.body.append(el);
  el.showModal();
  raiseToasts();
  return { el, body, close, retitle: (/** @type {string} */ text) => heading.replaceChildren(text) };
}

/** Unless a selector says otherwise, only lessons give way: a player may be busy in any other. */
export function closeDialogs(which = ".tutorial, .rules, .keymap, .round-details") {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(which)) dialog.close();
}
