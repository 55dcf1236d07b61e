import { player } from "../../app/storage/player";
import { t } from "../../messages";
import { get } from "../../net/api";
import { useResource } from "../../net/resource";
import { load, save } from "../../net/storage";
import { Icon } from "../../ui/Icon";
import type { ListedGroup } from "../../wire";
import { groupPath } from "./link";

async function loadGroups(key: string): Promise<ListedGroup[]> {
  const groups = await get<ListedGroup[]>("groups", key);
  if (player.value?.key === key) save("groups", groups);
  return groups;
}

/** Lead to the player's groups. The last visit's list shows at once, so that nothing jumps. */
export function GroupCards() {
  const key = player.value?.id && player.value.key;
  const fresh = useResource(async () => (key ? loadGroups(key) : []), [key]).value;
  const groups = fresh ?? load<ListedGroup[]>("groups") ?? [];
  if (!groups.length) return null;
  return (
    <section class="matches" aria-label={t.group.yours}>
      <ul>
        {groups.map(({ id, name, game, has_evening }) => (
          <li key={id} class={`cloth ${game} group-card`}>
            <a href={groupPath(id)}>
              <Icon name="people" />
              <span>
                <b class="name" dir="auto">
                  {name}
                </b>
                <small>{has_evening ? t.group.eveningRuns : t.group.yourGroup}</small>
              </span>
            </a>
            <Icon name="right" />
          </li>
        ))}
      </ul>
    </section>
  );
}
