// Clicks and drags on a drawn tree, by mouse or by touch. A node's number is its place in the drawing.
/* exported watchTree */

const DRAG_PIXELS = 8;

/**
 * @param {Element} node
 * @returns {DOMRect} Where its shape is on the screen.
 */
function boxOf(node) {
  return (node.querySelector(".shape") ?? node).getBoundingClientRect();
}

/** @param {(name: string, value: string) => void} act Is told of a `node` that is clicked, and of a `drag`. */
function watchTree(act) {
  document.addEventListener("pointerdown", (down) => {
    const node = down.target instanceof Element ? down.target.closest("#figure g") : null;
    if (!(node instanceof SVGGElement) || down.button !== 0) return;
    const nodes = Array.from(document.querySelectorAll("#figure g"));
    const level = nodes.filter((other) => Math.abs(boxOf(other).top - boxOf(node).top) < DRAG_PIXELS);
    const scale = node.getScreenCTM()?.a ?? 1;
    const listening = new AbortController();
    const { signal } = listening;
    const stop = () => {
      listening.abort();
      node.removeAttribute("transform");
    };
    /** @param {PointerEvent} move */
    const follow = (move) => node.setAttribute("transform", `translate(${(move.clientX - down.clientX) / scale})`);
    /** @param {PointerEvent} up */
    const drop = (up) => {
      stop();
      /** @type {(other: Element) => number} */
      const distance = (other) => Math.abs(boxOf(other).left + boxOf(other).width / 2 - up.clientX);
      const target = level.reduce((best, other) => (distance(other) < distance(best) ? other : best));
      if (target === node || Math.abs(up.clientX - down.clientX) < DRAG_PIXELS) act("node", String(nodes.indexOf(node)));
      else act("drag", `${nodes.indexOf(node)}-${nodes.indexOf(target)}`);
    };
    document.addEventListener("pointermove", follow, { signal });
    document.addEventListener("pointerup", drop, { signal });
    document.addEventListener("pointercancel", stop, { signal });
  });
}
