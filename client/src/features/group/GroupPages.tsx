import { useEffect, useState } from "preact/hooks";
import { t } from "../../messages";
import { get } from "../../net/api";
import { deviceKey } from "../../net/device";
import { hasCode, isTemporary, RequestError } from "../../net/errors";
import { profile } from "../../net/player";
import { useResource } from "../../net/resource";
import { Loaded } from "../../ui/Loaded";
import { groupPath } from "../../ui/paths";
import { replacePath } from "../../ui/router";
import { Popover } from "../../ui/Toast";
import type { GroupPage } from "../../wire";
import { PadLinks } from "../pad";
import { Group } from "./group";
import { Join, Waiting } from "./Join";
import { MembersPage } from "./MembersPage";
import { Overview } from "./Overview";
import { PrintPage } from "./PrintPage";
import { SeasonPage } from "./SeasonPage";
import { NewGroup } from "./Settings";
import { Wall } from "./Wall";
import "./paper.css";
import "./SeatingDialog.css";
import "./TotalsDialog.css";
import "./style.css";
import "./table-card.css";
import "./wall.css";

type Props = { id: string; wanted: string[] };

async function loadGroup(id: string): Promise<GroupPage> {
  if (!deviceKey.peek()) throw new RequestError("no-such-group");
  return get("groups/{id}", { id });
}

function Screen({ group, wanted: [part, detail] }: { group: Group; wanted: string[] }) {
  // After a duplicate deal, a player goes straight on to the next.
  useEffect(() => {
    if (part !== "next") return;
    replacePath(groupPath(group.page.id));
    if (group.yourTable?.kind === "duplicate") void group.sitDown(group.yourTable);
  }, [part]);
  if (part === "members") return <MembersPage group={group} />;
  if (part === "print") return <PrintPage group={group} />;
  if (part === "wall") return <Wall group={group} />;
  if (part === "season")
    return <SeasonPage group={group} number={Number(detail) || group.page.season} />;
  return <Overview group={group} />;
}

function KnownGroup({ id, wanted }: Props) {
  const [here, setHere] = useState<Group["here"]>({ members: [], were: [] });
  const live = useResource(() => loadGroup(id), [], {
    topic: "group",
    subject: id,
    onMessage: (message) => message.type === "here" && setHere(message),
  });
  // The server tells only members of a group's changes, so a newcomer learns from their profile.
  const isShutOut = hasCode(live.error, "no-such-group");
  const listed = profile.value?.groups.find((each) => each.id === id);
  const isMember = listed?.status === "member";
  useEffect(() => void (isMember && live.reload()), [isMember]);
  if (isShutOut && listed?.status === "waiting") return <Waiting group={listed.name} />;
  // A messenger may glue a full stop or a bracket to a link.
  const code = wanted[0]?.match(/^[0-9a-f]{24}/)?.[0];
  if (isShutOut) return <Join key={code} id={id} code={code} />;
  return (
    <>
      <Loaded page resource={live} meanwhile={isTemporary(live.error) && <PadLinks />}>
        {(page) => <Screen group={new Group(page, here, live.reload)} wanted={wanted} />}
      </Loaded>
      <Popover role="status" look="offline" text={live.isOutdated ? t.common.reconnecting : ""} />
    </>
  );
}

export function GroupPages({ id, wanted }: Props) {
  return id === "new" ? <NewGroup /> : <KnownGroup id={id} wanted={wanted} />;
}
