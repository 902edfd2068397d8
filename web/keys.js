// Each key presses one button. A digit starts a leaf's new value.
/* exported isText, watchKeys */

/** @type {Record<string, string>} Each key, and the button that it stands for. */
const KEYS = {
  arrowleft: "back", arrowright: "forward", pageup: "back", pagedown: "forward", home: "first", end: "last",
  c: "cut", s: "over", r: "make-root", p: "play", y: "yes", n: "no", e: "next-example", f: "fold", escape: "close",
};
/** @type {Record<string, string>} */
const SHIFTED_KEYS = { s: "playout-back", c: "hundred-back" };

/**
 * @param {unknown} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
function isText(target) {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
}

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} The button that it presses.
 */
function buttonFor({ key: typed = "", target, ctrlKey, metaKey, altKey, shiftKey }) {
  const key = typed.toLowerCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    // Text that has not been handed in yet is the browser's to undo.
    if (isText(target) && target.value !== target.defaultValue) return undefined;
    return { z: shiftKey ? "redo" : "undo", y: ctrlKey ? "redo" : undefined }[key];
  }
  if (shiftKey && !isText(target) && key in SHIFTED_KEYS) return SHIFTED_KEYS[key];
  if (!isText(target) || key === "escape") return KEYS[key];
  if (key === "enter") return target.dataset.enter;
  // A clicker sends these, wherever the focus was left.
  return key.startsWith("page") ? KEYS[key] : undefined;
}

function watchKeys() {
  document.addEventListener("keydown", (event) => {
    const leaf = document.getElementById("set-leaf");
    const isAValue = /^[0-9?-]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !isText(event.target);
    // The character then lands in the picked leaf's field.
    if (isAValue && isText(leaf)) {
      leaf.focus({ preventScroll: true });
      leaf.select();
    }
    const button = document.getElementById(buttonFor(event) ?? "");
    const canBePressed = button && !button.closest("[hidden]");
    // Up and down choose in a menu. Left and right would too, and so replace the tree.
    const isSideways = event.target instanceof HTMLSelectElement && ["ArrowLeft", "ArrowRight"].includes(event.key) && !event.altKey;
    if (!canBePressed && !isSideways) return;
    event.preventDefault();
    if (canBePressed && !(event.repeat && button.hasAttribute("data-once"))) button.click();
  });
}
