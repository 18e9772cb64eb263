// Measurements of what is on the screen. Each function runs in the page, and so stands alone.

/** Says what overlaps something else, leaves its card, or is cut off at the side. */
export function findLayoutFaults() {
  const clips = (element) => {
    const { overflowY, contain } = getComputedStyle(element);
    return overflowY !== 'visible' || contain === 'strict';
  };
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  const nameOf = (element) =>
    `${element.className || element.localName} "${element.textContent.slice(0, 20)}"`;

  const pieces = [...document.querySelectorAll('kbd, .badge, svg, progress, .meter')].map((element) => ({
    element,
    box: element.getBoundingClientRect(),
  }));
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    const isForScreenReaders = getComputedStyle(element).clipPath !== 'none';
    if (!node.data.trim() || isForScreenReaders || element.closest('kbd, .badge')) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font's own box is taller than its letters, and than a tight line.
      const spare = Math.max(0, height - (parseFloat(getComputedStyle(element).lineHeight) || height)) / 2;
      pieces.push({ element, box: { left, right, top: top + spare, bottom: bottom - spare } });
    }
  }

  const faults = [];
  const shown = pieces.flatMap(({ element, box }) => {
    if (!element.checkVisibility({ visibilityProperty: true }) || !hasArea(box)) return [];
    const card = element.closest('.card')?.getBoundingClientRect();
    if (card && (box.left < card.left || box.right > card.right || box.bottom > card.bottom))
      faults.push(`${nameOf(element)} leaves its card`);
    if (!element.closest('.line') && (box.left < -1 || box.right > innerWidth + 1))
      faults.push(`${nameOf(element)} leaves the window`);
    for (let pane = element; pane; pane = pane.parentElement)
      if (clips(pane)) box = meet(box, pane.getBoundingClientRect());
    return hasArea(box) ? [{ element, box }] : [];
  });
  for (const [index, a] of shown.entries()) {
    for (const b of shown.slice(index + 1)) {
      const isIconInBadge = a.element.contains(b.element) && b.element.localName === 'svg';
      if (!isIconInBadge && hasArea(meet(a.box, b.box)))
        faults.push(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
    }
  }
  for (const pane of document.querySelectorAll('html, main, .sentence-pane, .sidebar > *'))
    if (pane.scrollWidth > pane.clientWidth + 1) faults.push(`${nameOf(pane)} scrolls sideways`);
  if (document.documentElement.scrollHeight > innerHeight + 1) faults.push('the window scrolls');
  return faults;
}

/** For each word in the elements that match, whether it can be seen now. */
export function findWordsInView(selector) {
  return [...document.querySelectorAll(selector)].flatMap((part) => {
    const seen = [];
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      for (const { index, 0: word } of node.data.matchAll(/\S+/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [{ x, y, width, height }] = range.getClientRects();
        const isShown = (share) =>
          part.contains(document.elementFromPoint(x + width / 2, y + height * share));
        seen.push({ word, isInView: isShown(0.25) && isShown(0.75) });
      }
    }
    return seen;
  });
}
