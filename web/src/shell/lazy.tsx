/** Loads code that the first screen doesn't need. */

import { signal, untracked } from "@preact/signals";
import { type ComponentProps, type ComponentType, h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./controls";
import { onAnyPress } from "./presses";
import { isServerReachable } from "./reachable";
import { t } from "./text";

/** How many parts of the page are on show, but have yet to load. */
export const awaitedParts = signal(0);

export interface Lazy<Module> {
  /** Starts to load it, if need be. */
  readonly current: Module | "loading" | "failed";
  load(): void;
  /** Calls `run` once it has loaded. Of several calls that wait, only the last is still due. */
  use(run: (module: Module) => void): void;
}

/** It is fetched when it is first used. */
export function onDemand<Module extends object>(fetch: () => Promise<Module>): Lazy<Module> {
  const state = signal<Module | "loading" | "failed">("loading");
  let loading: Promise<void> | undefined;
  let waiting: ((module: Module) => void) | undefined;
  const load = () => {
    if (!loading && !isServerReachable.value) return undefined;
    loading ??= fetch()
      .catch(() => "failed" as const)
      .then((result) => {
        state.value = result;
        if (result !== "failed") waiting?.(result);
      });
    return loading;
  };
  return {
    get current() {
      return load() ? state.value : "failed";
    },
    load,
    use(run) {
      const module = state.peek();
      if (typeof module === "object") run(module);
      else if (untracked(load)) waiting = run;
    },
  };
}

/** It is fetched at the player's first press, so it is there even if the connection then drops. */
export function onFirstPress<Module extends object>(fetch: () => Promise<Module>): Lazy<Module> {
  const part = onDemand(fetch);
  onAnyPress(part.load);
  return part;
}

/** One of the module's components. It draws `Meanwhile`, if there is one, until that has loaded. */
export function lazyComponent<Module extends object, Name extends keyof Module>(
  part: Lazy<Module>,
  name: Name,
  Meanwhile?: ComponentType<{ readonly hasFailed: boolean }>,
) {
  type Props = Module[Name] extends ComponentType<infer _> ? ComponentProps<Module[Name]> : never;
  return (props: Props) => {
    const module = part.current;
    if (typeof module === "object") return h(module[name] as ComponentType, props as object);
    return Meanwhile ? <Meanwhile hasFailed={module === "failed"} /> : null;
  };
}

/** Only a reload is sure to try a failed import again. */
export function NotLoaded({ hasFailed }: { readonly hasFailed: boolean }) {
  useLayoutEffect(() => {
    if (hasFailed) return;
    awaitedParts.value++;
    return () => void awaitedParts.value--;
  }, [hasFailed]);
  if (!hasFailed) return <p class="note loading">{t("label-loading")}</p>;
  return (
    <p class="notice" role="alert">
      {t("page-unreachable")}
      <Button onClick={() => location.reload()}>{t("label-reload")}</Button>
    </p>
  );
}
