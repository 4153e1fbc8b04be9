/** The open tabs of one stored game. They hear of each other's changes, and one of them leads. */

interface Tab {
  /** An older tab has a lower one. */
  readonly id: number;
  readonly isVisible: boolean;
  /** When the player last used it. */
  readonly usedAt: number;
}

type Broadcast =
  | { readonly type: "here"; readonly tab: Tab }
  | { readonly type: "gone"; readonly id: number }
  | { readonly type: "changed" };

interface Listener {
  /** Another tab may have stored a change. */
  changed(): void;
  /** This tab has taken the lead, or lost it. */
  leaderChanged(): void;
}

/** It uses no Web Lock, since a page on the local network is plain HTTP and has none. */
export class Tabs {
  /** Only the leader runs the bots and the clocks. It is the visible tab that was used last. */
  isLeader = true;
  private own: Tab = { id: Date.now() + Math.random(), isVisible: !document.hidden, usedAt: 0 };
  private hasLeft = false;
  private isElsewhere = false;
  private readonly others = new Map<number, Tab>();
  private readonly channel: BroadcastChannel;

  constructor(
    key: string,
    private readonly listener: Listener,
  ) {
    this.channel = new BroadcastChannel(`parlour ${key}`);
    this.channel.onmessage = ({ data }: MessageEvent<Broadcast>) => this.hear(data);
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => this.noteUse(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.arrive());
    addEventListener("focus", () => {
      this.noteUse();
      listener.changed();
    });
    addEventListener("pageshow", () => {
      this.hasLeft = false;
      this.arrive();
    });
    addEventListener("pagehide", () => {
      this.broadcast({ type: "gone", id: this.own.id });
      this.others.clear();
      this.hasLeft = true;
    });
    this.announce({});
  }

  noteUse(): void {
    this.announce({ usedAt: Date.now() });
  }

  /** A tab that shows another table gives way to any that shows this game. */
  setElsewhere(isElsewhere: boolean): void {
    if (isElsewhere === this.isElsewhere) return;
    this.isElsewhere = isElsewhere;
    this.announce({});
  }

  tellOfChange(): void {
    this.broadcast({ type: "changed" });
  }

  /** A tab that the browser had frozen may have missed what the others said. */
  private arrive(): void {
    this.announce({});
    this.listener.changed();
  }

  private announce(change: Partial<Tab>): void {
    this.own = { ...this.own, ...change, isVisible: !document.hidden && !this.isElsewhere };
    this.broadcast({ type: "here", tab: this.own });
    this.elect();
  }

  private broadcast(message: Broadcast): void {
    if (!this.hasLeft) this.channel.postMessage(message);
  }

  private hear(message: Broadcast): void {
    if (message.type === "changed") {
      this.listener.changed();
    } else if (message.type === "gone") {
      this.others.delete(message.id);
    } else {
      if (!this.others.has(message.tab.id)) this.broadcast({ type: "here", tab: this.own });
      this.others.set(message.tab.id, message.tab);
    }
    this.elect();
  }

  private elect(): void {
    const { isVisible, usedAt, id } = this.own;
    const isLeader = [...this.others.values()].every(
      (other) => (+isVisible - +other.isVisible || usedAt - other.usedAt || other.id - id) > 0,
    );
    if (isLeader === this.isLeader) return;
    this.isLeader = isLeader;
    this.listener.leaderChanged();
  }
}
