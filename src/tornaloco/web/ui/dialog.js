import { h, svg } from "./dom.js";
import { t } from "./language.js";

let opened = 0;

/**
 * Show a modal dialog. Escape, the close button and a press outside all close it.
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
  el.addEventListener("pointerdown", (event) => event.target === el && close());
  el.addEventListener("close", () => {
    el.remove();
    onClose?.();
  });
  document.body.append(el);
  el.showModal();
  return { el, body, close, retitle: (/** @type {string} */ text) => heading.replaceChildren(text) };
}

/** @param {string} [which] A selector that narrows them. */
export function closeDialogs(which = "*") {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(which)) dialog.close();
}
