// Clicks and drags on a drawn tree, by mouse or by touch.
/* global boxOf, drawnNodes */
/* exported watchTree */

const DRAG_PIXELS = 8;
/** How far from the middle of a node a finger may land. */
const REACH_PIXELS = 26;
/** A finger that rests on a node for this long lifts it. One that moves sooner pans the tree. */
const HOLD_MILLISECONDS = 300;
/** A node that is dragged this near to the edge scrolls the tree. */
const SCROLL_PIXELS = 24;

/**
 * @param {Element[]} nodes
 * @param {number} x
 * @param {number} y
 * @returns {[Element, number]} The node that is nearest to a point, and its distance.
 */
function nearestTo(nodes, x, y) {
  const distances = nodes.map(boxOf).map((box) => Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y));
  const least = Math.min(...distances);
  return [nodes[distances.indexOf(least)], least];
}

/** @param {MouseEvent} event */
function nodeAt({ target, clientX, clientY }) {
  if (!(target instanceof Element) || !target.closest("#figure .tree")) return null;
  const [nearest, distance] = nearestTo(drawnNodes(), clientX, clientY);
  return distance <= REACH_PIXELS ? nearest : target.closest("g");
}

/** @param {(name: string, value: string) => void} act Is told of a `node` that is clicked, and of a `drag`. */
function watchTree(act) {
  let [isLifted, wasDragged] = [false, false];

  /**
   * @param {PointerEvent} down
   * @param {SVGGElement} node
   * @param {HTMLElement} figure
   */
  function follow(down, node, figure) {
    const [nodes, start, scrolled] = [drawnNodes(), boxOf(node), figure.scrollLeft];
    const level = nodes.filter((other) => Math.abs(boxOf(other).top - start.top) < DRAG_PIXELS);
    const canPan = figure.scrollWidth > figure.clientWidth || (window.visualViewport?.scale ?? 1) > 1.01;
    const scale = node.getScreenCTM()?.a ?? 1;
    const listening = new AbortController();
    const { signal } = listening;
    const lift = () => {
      isLifted = true;
      node.classList.add("lifted");
    };
    const hold = down.pointerType === "mouse" ? 0 : window.setTimeout(lift, HOLD_MILLISECONDS);
    const stop = () => {
      listening.abort();
      window.clearTimeout(hold);
      isLifted = false;
      node.classList.remove("lifted");
      node.removeAttribute("transform");
    };
    /** @param {PointerEvent} event */
    const move = ({ clientX, clientY }) => {
      const [across, downwards] = [Math.abs(clientX - down.clientX), Math.abs(clientY - down.clientY)];
      if (Math.max(across, downwards) < DRAG_PIXELS && !wasDragged) return;
      if (!isLifted && down.pointerType !== "mouse" && (canPan || downwards > across)) return stop();
      lift();
      wasDragged = true;
      const { left, right } = figure.getBoundingClientRect();
      figure.scrollLeft += Math.max(clientX - right + SCROLL_PIXELS, 0) + Math.min(clientX - left - SCROLL_PIXELS, 0);
      node.setAttribute("transform", `translate(${(clientX - down.clientX + figure.scrollLeft - scrolled) / scale})`);
    };
    /** @param {PointerEvent} event */
    const drop = ({ clientX }) => {
      stop();
      if (!wasDragged) return;
      const [target] = nearestTo(level, clientX, start.top);
      if (target === node) act("node", String(nodes.indexOf(node)));
      else act("drag", `${nodes.indexOf(node)}-${nodes.indexOf(target)}`);
    };
    document.addEventListener("pointermove", move, { signal });
    document.addEventListener("pointerup", drop, { signal });
    document.addEventListener("pointercancel", stop, { signal });
    // A second finger begins a pinch.
    document.addEventListener("pointerdown", stop, { signal, capture: true });
  }

  document.addEventListener("pointerdown", (down) => {
    wasDragged = false;
    const [node, figure] = [nodeAt(down), document.getElementById("figure")];
    if (node instanceof SVGGElement && figure?.hasAttribute("data-drags") && down.isPrimary && down.button === 0) follow(down, node, figure);
  });
  document.addEventListener("click", (click) => {
    const node = nodeAt(click);
    if (node && !wasDragged) act("node", String(drawnNodes().indexOf(node)));
  });
  // A browser lets a scroll be refused only by a listener that was there before the touch began.
  for (const type of ["touchmove", "contextmenu"]) {
    document.addEventListener(type, (event) => isLifted && event.cancelable && event.preventDefault(), { passive: false });
  }
}
