import { t } from "../messages";
import { Notice } from "./Frame";
import { groupPath } from "./paths";

/** An organiser has changed the seats, so this leads back to the group. */
export function TableGone({ group }: { group: string }) {
  return (
    <Notice text={t.group.tableGone}>
      <a class="button primary" href={groupPath(group)}>
        {t.group.back}
      </a>
    </Notice>
  );
}
