import { t } from "../../messages";
import { Face } from "../../ui/art/Face";
import type { GroupPlace } from "../../wire";
import { formatScore, type Group } from "./group";
import { texts } from "./texts";

export function MemberName({ group, member }: { group: Group; member: number }) {
  return (
    <span class="member">
      <Face seat={member} />
      <bdi class="name">{group.nameOf(member)}</bdi>
    </span>
  );
}

/** Show the standings of an evening or a season. */
export function Places(props: { group: Group; places: GroupPlace[]; label: string }) {
  const { group, places, label } = props;
  return (
    <table class="figures places" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{texts.rank}</th>
          <th scope="col">{t.common.player}</th>
          <th scope="col">{texts.matches}</th>
          <th scope="col">{texts.score}</th>
        </tr>
      </thead>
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
