import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../ui/Icon";

/** A fact is a figure on a name plate, with words for a screen reader and a tooltip. */
export function Fact(props: { icon?: IconName; label: string; children?: ComponentChildren }) {
  return (
    <span class="fact" role="img" aria-label={props.label} title={props.label}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </span>
  );
}
