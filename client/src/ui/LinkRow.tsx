import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  title: string;
  about: string;
  to: string;
}

/** This row of a list leads to another page, and says what waits there. */
export function LinkRow({ icon, title, about, to }: Props) {
  return (
    <li class="link-row">
      <a href={to}>
        <Icon name={icon} />
        <span>
          <b>{title}</b> <small>{about}</small>
        </span>
      </a>
      <Icon name="right" />
    </li>
  );
}
