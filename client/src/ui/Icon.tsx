const PATHS = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2.2M12 17v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  undo: "M8 5l-4 4 4 4M4 9h10a5 5 0 0 1 0 10h-4",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.5 14.5q3.5 3.5 7 0M9 10v.1M15 10v.1",
  back: "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5M12 8v4l3 2",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  learn: "M12 6Q8 3.5 3 5v13q5-1.5 9 1 4-2.5 9-1V5q-5-1.5-9 1v13",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bot: "M6 8h12q2 0 2 2v8q0 2-2 2H6q-2 0-2-2v-8q0-2 2-2M12 8V4M9 13v2M15 13v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  eye: "M2 12q10-13 20 0Q12 25 2 12M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  cover: "M3 10q9 10 18 0M6 13l-2 3M12 15v4M18 13l2 3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  erase: "M9 5h12v14H9l-6-7zM12.5 9.5l5 5M17.5 9.5l-5 5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  people:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5M3 19q1-5 6-5t6 5M16 5.5a3 3 0 0 1 0 5.6M18 14.5q2.5 1.2 3 4.5",
  phone: "M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2M11 18h2",
  sliders:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  screen: "M3 5h18v11H3zM8 20h8M12 16v4",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  tick: "M5 13l5 5 9-11",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; onClick(): void }) {
  const { icon, label, onClick } = props;
  return (
    <button type="button" class="round" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** A shortcut is an icon with a few words. It links to a path, or calls a function. */
export function Shortcut(props: { icon: IconName; label: string; to: string | (() => unknown) }) {
  const { icon, label, to } = props;
  const content = [<Icon name={icon} />, label];
  if (typeof to === "string") return <a href={to}>{content}</a>;
  return (
    <button type="button" onClick={to}>
      {content}
    </button>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  /** This word is shown in place of a long label. */
  short?: string;
  /** A tool that does not apply just now keeps its place, so that no other moves there. */
  disabled?: boolean;
  onClick(): void;
}

/** A tool's icon does not explain itself, so a word stands under it. */
export function ToolButton({ icon, label, short = label, disabled, onClick }: ToolProps) {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      aria-disabled={disabled}
      title={label}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
      {short}
    </button>
  );
}
