import { mdiShareVariant } from "@mdi/js";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../shell/controls";
import { CopyButton } from "../shell/Sharing";
import type { RoomClient } from "./client";

/** The margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** The three ways to bring a friend in. */
export function Invitation({ client }: { readonly client: RoomClient }) {
  const link = client.listing.value?.link ?? `${location.origin}/r/${client.code}`;
  const isLoopback = /^(localhost|127\.|\[::1\])/.test(new URL(link).hostname);
  return (
    <section class="invitation" aria-label="Invitation">
      <div>
        <small>Room code</small>
        <strong class="code">{client.code}</strong>
        <a href={link}>
          {link.slice(0, -client.code.length).replace(/^https?:\/\//, "")}
          <span>{client.code}</span>
        </a>
        <div class="row">
          <CopyButton what="link" text={() => link} isShownAlready />
          {"share" in navigator && (
            <Button
              icon={mdiShareVariant}
              label="Share link"
              onClick={() => navigator.share({ url: link }).catch(() => {})}
            />
          )}
        </div>
      </div>
      <QrCode text={link} />
      {isLoopback && (
        <small class="reach">
          This link works only on this machine. For other devices, start Parlour with{" "}
          <code>parlour serve --host 0.0.0.0</code>.
        </small>
      )}
    </section>
  );
}

function QrCode({ text }: { readonly text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: QUIET_ZONE }), [text]);
  const modules = data.flatMap((row, y) =>
    row.map((isOn, x) => (isOn ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={modules.join("")} />
    </svg>
  );
}
