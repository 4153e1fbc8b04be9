/**
 * Replays and other tables that last as long as the tab. Each is an entry in the browser's history,
 * so Back leaves it and a reload keeps it. Its record is in `sessionStorage`.
 */

import type { Save } from "../generated/protocol";
import { changed } from "./saveStore";
import { tryStorage } from "./webStorage";

export interface Opened {
  readonly temporary: unknown;
  readonly record: unknown;
}

export interface TemporaryTable {
  readonly id: string;
  temporary: unknown;
  record: unknown;
}

interface Entry {
  readonly table: string;
  /** How many steps back the player's own game is. */
  readonly depth: number;
}

const MOST_KEPT = 12;

function entry(): Entry | null {
  return history.state?.table ? history.state : null;
}

export function returnToOwnGame(): void {
  history.go(-(entry()?.depth ?? 1));
}

export class TemporaryTables {
  /** They are held here too, since storage may be off or full. */
  private readonly held = new Map<string, TemporaryTable>();
  private readonly prefix: string;

  constructor(key: string) {
    this.prefix = `parlour.temporary ${key} `;
  }

  /** That of the present entry in the history. */
  get current(): TemporaryTable | null {
    const id = entry()?.table;
    if (id === undefined) return null;
    const read = () => JSON.parse(sessionStorage.getItem(this.prefix + id) ?? "null");
    const table = this.held.get(id) ?? tryStorage(read);
    if (table) this.held.set(id, table);
    return table;
  }

  /** `hash` is the link that opened it, which stays in the address. */
  open({ temporary, record }: Opened, hash = ""): TemporaryTable {
    const table = { id: `${Date.now()}${Math.random()}`, temporary, record };
    const depth = (entry()?.depth ?? 0) + 1;
    const address = location.pathname + location.search + hash;
    this.held.set(table.id, table);
    this.write(table);
    history.pushState({ table: table.id, depth }, "", address);
    tryStorage(() => {
      const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(this.prefix));
      for (const key of keys.sort().slice(0, -MOST_KEPT)) sessionStorage.removeItem(key);
    });
    return table;
  }

  store(table: TemporaryTable, { records: [change], temporary }: Save): void {
    Object.assign(table, { temporary, record: change && changed(table.record, change) });
    this.write(table);
  }

  forget({ id }: TemporaryTable): void {
    this.held.delete(id);
    tryStorage(() => sessionStorage.removeItem(this.prefix + id));
  }

  private write(table: TemporaryTable): void {
    tryStorage(() => sessionStorage.setItem(this.prefix + table.id, JSON.stringify(table)));
  }
}
