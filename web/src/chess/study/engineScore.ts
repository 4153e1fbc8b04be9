import type { EngineLine } from "../../generated/chess";
import { formatNumber } from "../../text/intl";

/** Such as "+1.3" in Pawns, or "-#2" for Black's win in two turns. */
export function scoreOf({ tenths, ends_in }: Pick<EngineLine, "tenths" | "ends_in">): string {
  if (ends_in) return `${tenths > 0 ? "+" : "-"}#${ends_in}`;
  return formatNumber(tenths / 10, { signDisplay: "exceptZero", minimumFractionDigits: 1 });
}
