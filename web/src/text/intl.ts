/** Numbers and dates, as the player's language and region write them. */

import { catalogue } from "./loading";

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(catalogue.value.locale, options);
}

export function formatDate(date: Date | number, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleString(catalogue.value.locale, options);
}
