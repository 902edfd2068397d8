// Changes the page in place, so that focus, scrolling and half-typed text survive a redraw.
/* exported morph */

/**
 * Makes the children of `shown` equal to those of `wanted`. The notice is a guest among them, and stays.
 * @param {Node} shown
 * @param {Node} wanted
 */
function morph(shown, wanted) {
  const children = Array.from(wanted.childNodes);
  const olds = Array.from(shown.childNodes).filter((old) => !(old instanceof Element && old.id === "notice"));
  for (const old of olds.slice(children.length)) old.remove();
  children.forEach((child, index) => {
    const old = olds[index];
    if (!old) {
      shown.appendChild(child);
    } else if (old instanceof Element && child instanceof Element && old.tagName === child.tagName && old.id === child.id) {
      if (!old.isEqualNode(child)) morphElement(old, child);
    } else if (!old.isEqualNode(child)) {
      old.replaceWith(child);
    }
  });
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function morphElement(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of Array.from(wanted.attributes)) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  morph(shown, wanted);
  const isAField = shown instanceof HTMLInputElement || shown instanceof HTMLTextAreaElement;
  // Setting a value moves the caret, even if the value is the same.
  if (isAField && shown.value !== shown.defaultValue) shown.value = shown.defaultValue;
  if (shown instanceof HTMLInputElement) shown.checked = shown.defaultChecked;
}
