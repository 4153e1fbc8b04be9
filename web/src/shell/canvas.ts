export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Reports an element's width in device pixels, at once and after any resize or zoom. */
export function watchPixels(element: Element, report: (pixels: number) => void): () => void {
  const measure = () => report(Math.round(element.clientWidth * devicePixelRatio));
  const resizes = new ResizeObserver(measure);
  resizes.observe(element);

  // Zooming, or moving to another screen, changes the ratio and not the size.
  const stop = new AbortController();
  const watchRatio = () => {
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    const changed = () => {
      measure();
      watchRatio();
    };
    ratio.addEventListener("change", changed, { once: true, signal: stop.signal });
  };
  watchRatio();

  return () => {
    resizes.disconnect();
    stop.abort();
  };
}

/** Wraps `draw` so that any number of calls in one frame draw once, and none draw nothing. */
export function oncePerFrame(draw: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      draw();
    });
  };
}
