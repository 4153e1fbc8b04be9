/** Every effect, by its name. */

import { ATTACKS } from "./attacks";
import { CHANGES } from "./changes";
import { POWERS } from "./powers";

export const DRAWINGS = { ...ATTACKS, ...CHANGES, ...POWERS };

export type EffectName = keyof typeof DRAWINGS;
