import { useState } from "preact/hooks";
import { tablePath } from "../../../app/router";
import { t } from "../../../messages";
import { sharedAddress } from "../../../net/info";
import { storageBlocked } from "../../../net/storage";
import { Dialog } from "../../../ui/Dialog";
import { ShareLink } from "../../../ui/share/ShareLink";
import type { TableConnection } from "../connection";

/** The private link carries this device's tokens, and so gives its seats to another too. */
export function PrivateLinkDialog({ table, close }: { table: TableConnection; close(): void }) {
  const path = `${tablePath(table.id)}/${table.tokens.value.join("-")}`;
  return (
    <Dialog title={t.share.otherDevice} close={close}>
      <p hidden={!sharedAddress() && !storageBlocked.value}>{t.share.privateWarning}</p>
      <ShareLink path={path} label={t.share.privateLink} evenIfLocal={storageBlocked.value} />
    </Dialog>
  );
}

export function PrivateLinkButton({ table, label }: { table: TableConnection; label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <PrivateLinkDialog table={table} close={() => setOpen(false)} />}
    </>
  );
}
