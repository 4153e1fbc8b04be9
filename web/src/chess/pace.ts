/** How long a token usually takes to reach a new place. */
export const GLIDE_MS = 200;
