import { mdiShareVariant, mdiWifi } from "@mdi/js";
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../shell/controls";
import { CopyButton } from "../shell/Sharing";
import { say, type Text, t } from "../shell/text";
import { openToNetwork } from "./directory";
import type { Room } from "./room";

/** The margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

interface Props {
  readonly room: Room;
}

/** The three ways to bring a friend in. */
export function Invitation({ room }: Props) {
  const listing = room.listing.value;
  const link = listing?.is_local ? null : listing?.link;
  return (
    <section class="invitation" aria-label={t("invitation-section")}>
      <div>
        <small>{t("invitation-code")}</small>
        <strong class="code">{room.code}</strong>
        {link && <Link link={link} code={room.code} />}
      </div>
      {link && <QrCode text={link} />}
      {link === null && (
        <OpenToNetwork room={room} label={t("invitation-open-network")}>
          {t("invitation-needs-network")}
        </OpenToNetwork>
      )}
    </section>
  );
}

function Link({ link, code }: { readonly link: string; readonly code: string }) {
  return (
    <>
      <a href={link}>
        {link.slice(0, -code.length).replace(/^https?:\/\//, "")}
        <span>{code}</span>
      </a>
      <div class="row">
        <CopyButton what="link" text={() => link} isShownAlready />
        {"share" in navigator && (
          <Button
            icon={mdiShareVariant}
            label={t("invitation-share")}
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          />
        )}
      </div>
    </>
  );
}

interface OpeningProps extends Props {
  readonly label: string;
  /** What it will do. */
  readonly children: string;
}

/** For a server that only this machine can reach, and so has no link to give. */
export function OpenToNetwork({ room, label, children }: OpeningProps) {
  const problem = useSignal<Text>("");
  const open = async () => {
    const opened = await openToNetwork();
    if ("why" in opened) problem.value = opened.why;
    else await room.lookUp();
  };
  return (
    <div class="reach">
      <Button look="primary" icon={mdiWifi} onClick={open}>
        {label}
      </Button>
      <small>{children}</small>
      <p class="error" role="alert">
        {say(problem.value)}
      </p>
    </div>
  );
}

export function QrCode({ text }: { readonly text: string }) {
  const [rows, setRows] = useState<boolean[][]>([]);
  // Only a room needs the encoder. If it can't be loaded, the link and the code still serve.
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(text, { ecc: "M", border: QUIET_ZONE }).data),
      () => {},
    );
  }, [text]);
  const size = rows.length;
  if (size === 0) return <div class="qr" />;
  const modules = rows.flatMap((row, y) =>
    row.map((isOn, x) => (isOn ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("invitation-qr")}>
      <path d={modules.join("")} />
    </svg>
  );
}
