/**
 * Notes how far each list is scrolled, and returns a function that scrolls them back there. Call it before the bins
 * are made taller to be measured: a taller list cannot be scrolled as far, so the browser would move it.
 */
export function saveScrollPositions(bins: HTMLElement): () => void {
  const lists = [...bins.querySelectorAll(".mpk-scroller")];
  // At mount there is no list yet, and reading `scrollTop` would force a layout for nothing.
  const scrollers = lists.length > 0 ? [bins, ...lists] : [];
  const positions = new Map(scrollers.map((scroller) => [scroller, scroller.scrollTop]));
  return () => {
    for (const [scroller, position] of positions) {
      if (scroller.scrollTop !== position) scroller.scrollTop = position;
    }
  };
}
