// Changes the page in place, so that focus, scrolling and half-typed text survive a redraw.
/* exported morph */

/**
 * Makes the children of `shown` equal to those of `wanted`.
 * @param {Node} shown
 * @param {Node} wanted
 */
function morph(shown, wanted) {
  const children = Array.from(wanted.childNodes);
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, index) => {
    const old = shown.childNodes[index];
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
  if (shown instanceof HTMLInputElement || shown instanceof HTMLTextAreaElement) shown.value = shown.defaultValue;
  if (shown instanceof HTMLInputElement) shown.checked = shown.defaultChecked;
}
