import { t } from "../../messages";
import { ColumnHeads } from "../../ui/ColumnHeads";
import type { GroupPlace } from "../../wire";
import { formatScore, type Group } from "./group";
import { texts } from "./texts";

const COLOURS = 8;

/** A member has an initial and no face, since at a table the faces belong to the seats. */
export function MemberName({ group, member }: { group: Group; member: number }) {
  const colour = member % COLOURS;
  const name = group.nameOf(member);
  const initial = name.match(/\p{L}/u)?.[0].toUpperCase() ?? "?";
  const letters = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return (
    <span class="member" style={{ "--letters": letters }}>
      <i
        aria-hidden="true"
        data-initial={initial}
        style={{ background: `var(--line-${colour})` }}
      />
      <bdi class="name">{name}</bdi>
    </span>
  );
}

/** Show the standings of an evening or a season. */
export function Places(props: { group: Group; places: GroupPlace[]; label: string }) {
  const { group, places, label } = props;
  return (
    <table class="figures places" aria-label={label}>
      <ColumnHeads titles={[texts.rank, t.common.player, texts.matches, texts.score]} />
      <tbody>
        {places.map(({ rank, member, matches, score }) => (
          <tr key={member} aria-current={member === group.page.you}>
            <td>
              <span class={`rank rank-${rank}`}>{rank}</span>
            </td>
            <th scope="row">
              <MemberName group={group} member={member} />
            </th>
            <td>{matches}</td>
            <td>{formatScore(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
