import "./pastGames.css";
import type { ComponentChildren } from "preact";
import { type Sentences, say } from "./text";
import { dayAndTime } from "./time";

interface Props {
  /** By which its buttons are described. */
  readonly id: string;
  readonly at: number;
  readonly summary: Sentences;
  readonly children: ComponentChildren;
}

export function PastGameRow({ id, at, summary, children }: Props) {
  return (
    <li class="card setting">
      <span id={id}>
        {say(summary)}
        <small>{dayAndTime(at)}</small>
      </span>
      <div class="row">{children}</div>
    </li>
  );
}
