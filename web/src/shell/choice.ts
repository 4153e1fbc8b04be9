import { useSignal } from "@preact/signals";

/**
 * A setting as the player last chose it, until the table has answered. So each of several quick
 * presses builds on the one before, however slow the connection.
 */
export function useChoice<T>(confirmed: T) {
  const pending = useSignal<{ readonly value: T } | null>(null);
  const choose = async (value: T, reply: Promise<unknown>) => {
    const own = { value };
    pending.value = own;
    await reply;
    if (pending.value === own) pending.value = null;
  };
  return [pending.value ? pending.value.value : confirmed, choose] as const;
}
