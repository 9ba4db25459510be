import { attempt, button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/**
 * Ask before a step that cannot be undone. If the step fails, the dialog stays.
 * @param {{title: string, about: string, no: string, yes: string, icon: string}} words
 * @param {() => unknown} step
 * @param {() => void} [onClose]
 */
export function askFirst({ title, about, no, yes, icon }, step, onClose) {
  const onclick = attempt(async () => {
    await step();
    dialog.close();
  });
  const dialog = openDialog(
    { title, onClose },
    h(
      "div",
      { class: "stack" },
      h("p", null, about),
      h(
        "div",
        { class: "cluster wide" },
        button(null, no, { "data-action": "keep", onclick: () => dialog.close() }),
        button(icon, yes, { look: "primary", "data-action": "confirm", onclick }),
      ),
    ),
  );
}
