// Turns clicks, choices and typing into the name and the value of a control.
/* global dropDraft, isDrawing, isText, keepDraft, restoreDrafts, watchTree */
/* exported watchControls */

/**
 * Minus infinity can only be a window's alpha, and infinity only its beta.
 * @param {HTMLElement} button
 * @param {Field} field
 */
function enterInfinity(button, field) {
  const [infinity, ends] = [button.dataset.infinity ?? "", field.value.split(",")];
  if (!button.hasAttribute("data-window")) field.value = infinity;
  else if (infinity.startsWith("-")) field.value = `${infinity},${ends.at(-1)}`;
  else field.value = `${ends[0]},${infinity}`;
  // The caret goes to where the other end is missing.
  const caret = field.value.startsWith(",") ? 0 : field.value.length;
  field.setSelectionRange(caret, caret);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {(name: string, value: string, control: Element | null) => boolean} act Says whether the control was taken.
 * @param {Record<string, () => void>} ownButtons What the buttons do that the module knows nothing of.
 */
function watchControls(act, ownButtons) {
  /** The text that the module has already refused, and whether it did so during this press. */
  let [refused, isJustRefused] = ["", false];
  /** The second click of a double click must not land on whatever took the first one's place. */
  let takesOneClick = false;

  /**
   * Hands in text that was typed into a setting's field.
   * @param {unknown} field
   */
  function handIn(field) {
    if (!isText(field) || !field.name || field.value === field.defaultValue || field.id + field.value === refused) return;
    const typed = field.id + field.value;
    isJustRefused = !act(field.name, field.value, field);
    refused = isJustRefused ? typed : "";
  }

  /**
   * Not every browser leaves a field when something else is tapped, so its text is handed in first.
   * @type {typeof act}
   */
  function actAfterTyping(name, value, control) {
    handIn(document.activeElement);
    return !isJustRefused && act(name, value, control);
  }

  /** @param {HTMLButtonElement} button */
  function press(button) {
    // Forms would do this, but a sandboxed frame forbids them.
    const field = /** @type {Field | null} */ (document.getElementById(button.dataset.field ?? ""));
    if (field && button.dataset.infinity) {
      enterInfinity(button, field);
    } else if (!button.name) {
      ownButtons[button.id]?.();
    } else if (actAfterTyping(button.name, (field ?? button).value, button) && field) {
      dropDraft(field);
      restoreDrafts();
    }
  }

  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => (isJustRefused = false), { capture: true });
  }
  document.addEventListener("click", (click) => {
    if (click.detail > 1 && takesOneClick) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      takesOneClick = click.target instanceof Element && click.target.hasAttribute("data-once");
    }
  }, { capture: true });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) press(target);
    else if (target instanceof HTMLElement && target.dataset.cell) actAfterTyping("cell", target.dataset.cell, null);
  });
  // The field keeps the focus, and so a phone keeps its keyboard.
  document.addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLElement && event.target.dataset.infinity) event.preventDefault();
  });
  document.addEventListener("change", ({ target }) => {
    if (isDrawing) return;
    if (isText(target)) handIn(target);
    else if ((target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && target.name) act(target.name, target.value, target);
  });
  document.addEventListener("input", ({ target }) => {
    refused = "";
    if (target instanceof HTMLInputElement && target.type === "range") target.previousElementSibling?.replaceChildren(target.value);
    else if (isText(target) && !target.name) keepDraft(target);
    else if (isText(target) && target.hasAttribute("data-live")) handIn(target);
  });
  watchTree((name, value) => actAfterTyping(name, value, null));
}
