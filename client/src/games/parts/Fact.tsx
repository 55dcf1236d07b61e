import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../ui/Icon";

interface Props {
  label: string;
  icon?: IconName;
  look?: string;
  children?: ComponentChildren;
}

/** A fact is a picture or a figure on a name plate, with words for a screen reader and a tooltip. */
export function Fact({ label, icon, look = "", children }: Props) {
  return (
    <span class={`fact ${look}`} role="img" aria-label={label} title={label}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}
