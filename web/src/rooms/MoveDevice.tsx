import { useSignal } from "@preact/signals";
import { Button } from "../shell/controls";
import { reveal } from "../shell/focus";
import { CopyButton } from "../shell/Sharing";
import { t } from "../shell/text";
import { formatDate } from "../text/intl";
import { OpenToNetwork, QrCode } from "./Invitation";
import type { Room } from "./room";
import { handoverLink, newSecret } from "./secrets";

interface Offer {
  readonly secret: string;
  /** By this page's clock. */
  readonly expiresAt: number;
}

/** Makes a private link that passes this member's place to the device that opens it. */
export function MoveDevice({ room }: { readonly room: Room }) {
  const offer = useSignal<Offer | "making" | null>(null);
  const toggle = async () => {
    if (offer.value === "making") return;
    if (offer.value) {
      offer.value = null;
      return;
    }
    offer.value = "making";
    const secret = newSecret();
    const isOffered = await room.store.tell({ type: "offer-handover", secret });
    offer.value = isOffered ? { secret, expiresAt: Date.now() + room.patience.handover } : null;
  };
  const made = offer.value === "making" ? null : offer.value;
  return (
    <div class="moving">
      <Button look="quiet" data-single aria-expanded={made !== null} onClick={toggle}>
        {t("moving-ask")}
      </Button>
      {made && <PrivateLink room={room} offer={made} />}
    </div>
  );
}

function PrivateLink({ room, offer }: { readonly room: Room; readonly offer: Offer }) {
  const listing = room.listing.value;
  const link = handoverLink(listing?.link ?? location.origin + location.pathname, offer.secret);
  const time = formatDate(offer.expiresAt, { timeStyle: "short" });
  // The key brings it into view again when it grows to hold the link.
  return (
    <section
      key={listing?.is_local}
      ref={reveal}
      class="card private-link"
      aria-label={t("moving-link")}
    >
      <strong>{t("moving-heading")}</strong>
      {listing?.is_local ? (
        <OpenToNetwork room={room} label={t("moving-open-network")}>
          {t("moving-needs-network")}
        </OpenToNetwork>
      ) : (
        <>
          <p>{t("moving-private", { minutes: room.patience.handover / 60_000, time })}</p>
          <QrCode text={link} />
          <code>{link}</code>
          <CopyButton what="private-link" text={() => link} isShownAlready />
        </>
      )}
    </section>
  );
}
