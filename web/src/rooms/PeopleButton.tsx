import { mdiAccountMultiple } from "@mdi/js";
import { Button } from "../shell/controls";

/** For a game's header. A narrow one shows only the icon. */
export function PeopleButton({ text, onClick }: { readonly text: string; onClick(): void }) {
  return (
    <Button
      look="quiet"
      icon={mdiAccountMultiple}
      aria-label={text}
      title={text}
      aria-haspopup="dialog"
      onClick={onClick}
    >
      <span class="wide-only">{text}</span>
    </Button>
  );
}
