import { signal } from "@preact/signals";
import type {
  BackendMessage,
  Fetch,
  Hello,
  Refusal,
  Replaced,
  Sync,
  Update,
} from "../generated/protocol";
import { asBase64 } from "../shell/base64";
import { until } from "../shell/motion";
import { remark, showRefusal } from "../shell/remark";
import { message, type Text } from "../shell/text";
import { offerUndo, withdrawUndo } from "../shell/undo";
import { asFile } from "../storage/embeddedSaves";
import { askToPersist } from "../storage/persistence";
import { dropRoomChoices } from "../storage/roomChoices";
import { SaveStore } from "../storage/saveStore";
import { Tabs } from "../storage/tabs";
import { type Opened, type TemporaryTable, TemporaryTables } from "../storage/temporaryTables";
import type { Backend, GameName } from "./backend";
import { Connection } from "./connection";
import type { GameTypes, Presenter } from "./steps";
import { type Mode, refusalOf, Store } from "./store";

const CHANGED_ELSEWHERE = refusalOf("stale", message("page-changed-elsewhere"));
const NO_GAMES = { records: [], deleted: [] };

/** A game that this browser stores. Each step is stored before it is shown. */
export class LocalPlay<G extends GameTypes = GameTypes> implements Mode {
  readonly store: Store<G>;
  readonly saves: SaveStore;
  readonly backend: Backend;
  /** Counts the times that another tab has changed the game. */
  readonly changesElsewhere = signal(0);
  /** The id of the temporary table that is on screen, if one is. */
  readonly shownTable = signal<string | null>(null);
  /** While it is set, no bot thinks and no clock runs. */
  isHeld = false;
  /** Sees each message that the store has taken for this game. */
  onMessage?: (message: BackendMessage) => void;

  private readonly tabs: Tabs;
  private readonly temporaries: TemporaryTables;
  /** The one that the last greeting opened. */
  private temporary: TemporaryTable | null = null;
  /** Whether the screen has yet to show another tab's change. */
  private isBehind = false;
  private isLoadingOldTab = false;
  private lastOpened: unknown = null;

  constructor(
    readonly game: GameName,
    presenter: Presenter<G>,
  ) {
    const store = new Store(presenter, this);
    let hasWarned = false;
    this.store = store;
    this.saves = new SaveStore(game, () => {
      if (!hasWarned) store.notice.value = { text: message("page-not-saving") };
      hasWarned = true;
    });
    this.tabs = new Tabs(this.saves.key, {
      changed: () => this.catchUp(),
      // A fresh table has no bot thinking and no clock running, and reads the clocks as last saved.
      leaderChanged: () => store.state === "synced" && !this.temporary && store.resync(),
    });
    this.temporaries = new TemporaryTables(this.saves.key);
    addEventListener("popstate", () => this.followHistory());
    this.backend = globalThis.exported?.connect?.(store) ?? new Connection("/socket", store).open();
  }

  get isLeader(): boolean {
    return this.temporary !== null || this.tabs.isLeader;
  }

  get stamp(): number | null {
    return this.saves.isStored ? this.saves.current.stamp : null;
  }

  async greeting(revision: number): Promise<Hello> {
    const hasChanged = await this.saves.refresh();
    const { stamp, index, record, profile } = this.saves.current;
    const hello = { type: "hello", build: BUILD_ID, game: this.game, revision, profile } as const;
    const table = this.temporaries.current;
    this.temporary = table;
    this.tabs.setElsewhere(table !== null);
    if (table) {
      const { id, record, temporary } = table;
      return { ...hello, index: null, record, temporary, table: id };
    }
    if (hasChanged && stamp !== this.store.beforeReload?.stamp) this.dropCommands();
    return { ...hello, index, record, temporary: null, table: null };
  }

  /** Whether the page's place in the browser's history is a temporary table's. */
  get isAtTemporary(): boolean {
    return this.temporaries.current !== null;
  }

  /** Opens the temporary table that a question gives. Resolves to whether it did. */
  async openFor(query: G["query"], onRefusal = showRefusal): Promise<boolean> {
    const from = this.shownTable.value;
    const outcome = await this.store.query(query);
    if ("refusal" in outcome) {
      onRefusal(outcome);
      return false;
    }
    // A second press shares the first one's answer, and the player may have left meanwhile.
    if (outcome.answer === this.lastOpened || from !== this.shownTable.value) return false;
    this.lastOpened = outcome.answer;
    await this.openTemporary(outcome.answer as unknown as Opened);
    return true;
  }

  /** Shows a temporary table, and leaves the stored game as it is. Resolves once it is drawn. */
  async openTemporary(opened: Opened, hash?: string): Promise<void> {
    const { id } = this.temporaries.open(opened, hash);
    this.followHistory();
    await until(() => this.shownTable.value === id);
    await this.store.drawn();
  }

  async accept(received: BackendMessage): Promise<boolean> {
    // It answers an earlier greeting, and must never be stored as this table's.
    if (received.type === "sync" && received.table !== (this.temporary?.id ?? null)) return false;
    this.onMessage?.(received);
    if (this.temporary) return this.acceptTemporary(this.temporary, received);
    switch (received.type) {
      case "sync":
        return this.storeSync(received);
      case "update":
        return this.storeUpdate(received);
      case "checkpoint":
        return (await this.saves.write(received.save, { isChange: false })) || this.startOver();
      case "fetch":
        return this.sendRecords(received);
      case "refusal":
        return this.acceptRefusal(received);
      default:
        return true;
    }
  }

  beforeCommand(isAutomatic: boolean): Refusal | null {
    if (this.isBehind) return CHANGED_ELSEWHERE;
    if (isAutomatic) return null;
    withdrawUndo(this);
    // A gamepad's press is no event, so the tabs haven't heard of it.
    this.tabs.noteUse();
    void askToPersist();
    return null;
  }

  beforeDrawing(): void {
    if (this.store.state !== "synced") return;
    this.isBehind = false;
    this.shownTable.value = this.temporary?.id ?? null;
  }

  afterDrawing(revision: number): void {
    if (this.isLeader && !this.isHeld) this.backend.send({ type: "ready", revision });
  }

  /** Loads the text of a saved file, and shows a refusal. Resolves to whether there was none. */
  async restore(file: string): Promise<boolean> {
    const refusal = await this.load(file);
    remark.value = refusal && { text: refusal.message, isError: true };
    return refusal === null;
  }

  async restoreReplaced(replaced: Replaced): Promise<boolean> {
    const isRestored = await this.restore(replaced.file);
    if (isRestored) await this.saves.forgetReplaced(replaced);
    return isRestored;
  }

  private async load(file: string): Promise<Refusal | null> {
    const command = { type: "load-file", content: await asBase64(new Blob([file])) };
    return this.store.send(command);
  }

  private followHistory(): void {
    if (this.temporaries.current?.id === this.temporary?.id) return;
    this.dropCommands(refusalOf("stale", message("request-stale")));
    this.store.resync();
  }

  /** Of what is stored for good, it changes only the profile. */
  private async acceptTemporary(table: TemporaryTable, received: BackendMessage): Promise<boolean> {
    const isTooLarge = received.type === "refusal" && received.code === "oversized";
    const problem = received.type === "sync" ? received.unreadable : null;
    if (problem || (isTooLarge && this.store.state === "greeting")) {
      this.store.notice.value = { text: problem ?? message("page-cannot-open") };
      this.temporaries.forget(table);
      this.followHistory();
      return false;
    }
    if (!("save" in received) || !received.save) return true;
    if (received.type === "update" && received.save.profile) {
      // If another tab has got in first, the step is taken again, and so is still counted.
      const save = { ...received.save, ...NO_GAMES };
      if (!(await this.storeUpdate({ ...received, save }))) return false;
    }
    this.temporaries.store(table, received.save);
    return true;
  }

  private async storeSync({ save, unreadable }: Sync): Promise<boolean> {
    if (unreadable) this.offerToSetAside(unreadable);
    if (save && !(await this.saves.open(save))) return this.startOver();
    this.catchUp();
    return true;
  }

  private async storeUpdate({ save }: Update): Promise<boolean> {
    const { profile } = this.saves.current;
    if (save && !(await this.saves.write(save))) return this.startOver();
    if (profile && save?.profile) dropRoomChoices(this.game, profile, save.profile);
    this.tabs.tellOfChange();
    const replaced = save?.replaced;
    if (replaced) offerUndo(replaced.notice, () => this.restoreReplaced(replaced), this);
    return true;
  }

  private async sendRecords({ id, record_ids }: Fetch): Promise<boolean> {
    const records = await this.saves.records(record_ids);
    if (records === undefined) {
      this.store.requests.settle(id, { refusal: refusalOf("failed", message("page-not-reading")) });
      return false;
    }
    for (const record_id of record_ids) {
      this.backend.send({ type: "fetched", record_id, record: records[record_id] ?? null });
    }
    this.store.requests.resend();
    return false;
  }

  /** What is stored may be too big or too deep even to be carried by a hello. */
  private acceptRefusal({ code }: Refusal): boolean {
    const isAboutData = code === "malformed" || code === "oversized";
    if (!isAboutData || this.store.state !== "greeting" || this.saves.isUnreadable) return true;
    this.offerToSetAside(message("page-cannot-open"));
    this.saves.startEmpty();
    this.store.resync();
    return false;
  }

  private offerToSetAside(reason: Text): void {
    this.saves.isUnreadable = true;
    this.store.notice.value = {
      text: [reason, message("page-left-alone")],
      remedy: {
        label: message("notice-set-aside"),
        run: () => this.store.inTurn(() => this.saves.setAside()),
      },
    };
  }

  /** A hidden tab waits until it is shown, and one that is greeting until it has its answer. */
  private catchUp(): void {
    this.store.inTurn(async () => {
      if (this.store.state !== "synced" || (document.hidden && !this.isLeader)) return;
      const profile = JSON.stringify(this.temporary && this.saves.current.profile);
      const hasChanged = await this.saves.refresh();
      if (this.temporary) {
        if (profile !== JSON.stringify(this.saves.current.profile)) this.store.resync();
      } else if (hasChanged) this.startOver();
      else if (this.isLeader && !document.hidden) void this.loadOldTabsPlay();
    });
  }

  /** A tab from before the upgrade may have played on. Its game loads as a file would. */
  private async loadOldTabsPlay(): Promise<void> {
    if (this.isLoadingOldTab) return;
    this.isLoadingOldTab = true;
    const slot = await this.saves.changedSlot();
    const refusal = slot && (await this.load(asFile(this.game, slot)));
    if (slot && !refusal) await this.saves.markSlotLoaded(slot);
    // Any other refusal says nothing about the slot, which is tried again later.
    if (slot && refusal && ["illegal", "malformed", "oversized"].includes(refusal.code)) {
      await this.saves.markSlotLoaded(slot, { setAside: true });
      this.store.notice.value = { text: [message("page-old-tab-set-aside"), refusal.message] };
    }
    this.isLoadingOldTab = false;
  }

  /** Another tab has changed the game, so the backend's table is out of date. */
  private startOver(): false {
    this.dropCommands();
    this.store.resync();
    return false;
  }

  /** The commands that wait were meant for the game that was on screen. */
  private dropCommands(refusal = CHANGED_ELSEWHERE): void {
    this.store.requests.refuseCommands(refusal);
    withdrawUndo();
    this.isBehind = true;
    this.changesElsewhere.value++;
  }
}
