import { signal } from "@preact/signals";

/** The board-only layout. Where the browser has no fullscreen, it fills the window instead. */
export const isFullscreen = signal(false);

export function toggleFullscreen(): void {
  isFullscreen.value = !isFullscreen.value;
  if (isFullscreen.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  isFullscreen.value = document.fullscreenElement !== null;
});
