/** Null if it throws, as any use of `localStorage` or `sessionStorage` may. */
export function tryStorage<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}
