import { signal } from "@preact/signals";

/** A browser may remember that an import failed, so nothing is fetched ahead while this is false. */
export const isServerReachable = signal(true);
