/** Code that the first screen doesn't need. It loads at the player's first press, or when used. */

import { signal, untracked } from "@preact/signals";
import { type ComponentProps, type ComponentType, h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "./controls";
import { onAnyPress } from "./presses";
import { message, say } from "./text";

/** How many parts of the page are on show, but have yet to load. */
export const awaitedParts = signal(0);

/** A browser may remember that an import failed, so none is tried while this is false. */
export const isServerReachable = signal(true);

export interface Later<Module> {
  /** Starts to load it, if need be. */
  readonly current: Module | "loading" | "failed";
  /** Calls `run` once it has loaded, and never if it can't. */
  use(run: (module: Module) => void): void;
}

export function onDemand<Module extends object>(fetch: () => Promise<Module>): Later<Module> {
  const state = signal<Module | "loading" | "failed">("loading");
  let loading: Promise<void> | undefined;
  const load = () => {
    if (!loading && !isServerReachable.value) return undefined;
    loading ??= fetch()
      .catch(() => "failed" as const)
      .then((result) => {
        state.value = result;
      });
    return loading;
  };
  return {
    get current() {
      return load() ? state.value : "failed";
    },
    use(run) {
      const module = state.peek();
      if (typeof module === "object") run(module);
      else if (module === "loading") void untracked(load)?.then(() => this.use(run));
    },
  };
}

/** It is fetched before it is needed, so it is there even if the connection then drops. */
export function later<Module extends object>(fetch: () => Promise<Module>): Later<Module> {
  const part = onDemand(fetch);
  onAnyPress(() => part.use(() => {}));
  return part;
}

/** One of the module's components. It draws `Meanwhile`, if there is one, until that has loaded. */
export function lazy<Module extends object, Name extends keyof Module>(
  part: Later<Module>,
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
  if (!hasFailed) return null;
  return (
    <p class="notice" role="alert">
      {say(message("page-unreachable"))}
      <Button onClick={() => location.reload()}>Reload</Button>
    </p>
  );
}
