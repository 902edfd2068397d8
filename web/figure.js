// Scrolls a tree that is larger than its frame. A node's number is its place in the drawing.
/* exported boxOf, drawnNodes, followSearch */

/** A node this near to the edge has its labels cut off, so it counts as out of view. */
const EDGE_PIXELS = 44;

const drawnNodes = () => Array.from(document.querySelectorAll("#figure g"));

/**
 * @param {Element} node
 * @returns {DOMRect} Where its shape is on the screen.
 */
function boxOf(node) {
  return (node.querySelector(".shape") ?? node).getBoundingClientRect();
}

/**
 * @param {HTMLElement} figure
 * @param {string} node
 * @param {number} margin
 * @returns {[number, number]} How far to scroll to bring the node to the middle, in each direction in which it is out of view.
 */
function wayTo(figure, node, margin) {
  const [frame, box] = [figure.getBoundingClientRect(), boxOf(drawnNodes()[Number(node)] ?? figure)];
  /** @type {(place: number, size: number) => number} */
  const along = (place, size) => (place < margin || place > size - margin ? place - size / 2 : 0);
  return [along(box.left + box.width / 2 - frame.left, figure.clientWidth), along(box.top + box.height / 2 - frame.top, figure.clientHeight)];
}

/** @type {{ figure?: HTMLElement, tree?: string, step?: string, followed?: string, picked?: string, width?: number, scroll?: string }} */
let lastSeen = {};

/** Says on which sides a tree goes on, since a phone shows no scroll bar. */
function markEdges() {
  const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = document.getElementById("figure") ?? {};
  document.body.classList.toggle("more-left", scrollLeft > 12);
  document.body.classList.toggle("more-right", scrollLeft + clientWidth < scrollWidth - 12);
}

document.addEventListener("scroll", markEdges, { capture: true });

/** Keeps the search in view, unless the person has scrolled away from it. */
function followSearch() {
  const figure = document.getElementById("figure");
  if (!figure) return;
  const { tree, step, followed = "0", picked } = figure.dataset;
  const scroll = () => `${figure.scrollLeft},${figure.scrollTop}`;
  const before = lastSeen;
  const hasLookedAway = scroll() !== before.scroll && wayTo(figure, before.followed ?? "0", 0).some(Boolean);

  let target;
  if (figure !== before.figure) target = picked ?? followed;
  else if (picked && picked !== before.picked) target = picked;
  // An edited search is shown at its end, and the view stays at the edit.
  else if (tree !== before.tree) target = figure.querySelector(".here") || !figure.querySelector(".done") ? followed : picked;
  else if (followed !== before.followed || step !== before.step || figure.offsetWidth !== before.width) target = hasLookedAway ? undefined : followed;

  // A node that was just clicked is in view, and must not move from under the pointer.
  if (target) figure.scrollBy(...wayTo(figure, target, target === picked ? 8 : EDGE_PIXELS));
  markEdges();
  lastSeen = { figure, tree, step, followed, picked, width: figure.offsetWidth, scroll: target ? scroll() : before.scroll };
}
