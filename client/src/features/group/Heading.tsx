import { Icon } from "../../ui/Icon";
import { groupPath } from "../../ui/paths";
import type { Group } from "./group";

/** Name one of the group's pages, under a link back to the group. */
export function Heading({ group, title }: { group: Group; title: string }) {
  return (
    <div class="group-heading">
      <a href={groupPath(group.page.id)}>
        <Icon name="left" />
        <bdi class="name">{group.page.name}</bdi>
      </a>
      <h1>{title}</h1>
    </div>
  );
}
