import { t } from "../../messages";
import { profile } from "../../net/player";
import { Icon } from "../../ui/Icon";
import { groupPath } from "../../ui/paths";
import type { ListedGroup } from "../../wire";

function remark({ status, has_evening }: ListedGroup): string {
  if (status === "waiting") return t.group.waiting;
  return has_evening ? t.group.eveningRuns : t.group.yourGroup;
}

/** Lead to the player's groups. */
export function GroupCards() {
  const groups = profile.value?.groups ?? [];
  if (!groups.length) return null;
  return (
    <section class="matches" aria-label={t.group.yours}>
      <ul>
        {groups.map((group) => (
          <li key={group.id} class={`cloth ${group.game} group-card`}>
            <a href={groupPath(group.id)}>
              <Icon name="people" />
              <span>
                <b class="name" dir="auto">
                  {group.name}
                </b>
                <small>{remark(group)}</small>
              </span>
            </a>
            <Icon name="right" />
          </li>
        ))}
      </ul>
    </section>
  );
}
