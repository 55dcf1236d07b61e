import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { get } from "../../net/api";
import { deviceKey } from "../../net/device";
import { playerName } from "../../net/player";
import { useResource } from "../../net/resource";

interface Props {
  table?: string;
  /** Several people are looking at this device, so "you" would not say who. */
  isShared?: boolean;
}

/** Show the player's score against each friend, or against those of one finished match. */
export function Friends({ table, isShared }: Props) {
  const { value: friends } = useResource(
    async () => (deviceKey.peek() ? get("player/friends", { table }) : []),
    [table],
    { topic: "matches" },
  );
  if (!friends?.length) return null;
  const title = t.results.friends(isShared ? isolated(playerName.value) : undefined);
  return (
    <section class={table ? undefined : "panel"} aria-label={title}>
      {table ? <h3>{title}</h3> : <h2>{title}</h2>}
      <table class="figures">
        <tbody>
          {friends.map(({ name, played, ahead, behind }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{t.results.matchCount(played)}</td>
              <td>
                <b>{`${ahead}\u00a0:\u00a0${behind}`}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!table && <p class="small">{t.results.aboutFriends}</p>}
    </section>
  );
}
