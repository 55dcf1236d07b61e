import { useEffect } from "preact/hooks";
import { replacePath } from "../../app/router";
import { player } from "../../app/storage/player";
import { t } from "../../messages";
import { get } from "../../net/api";
import { hasCode, isTemporary, RequestError } from "../../net/errors";
import { useLiveResource } from "../../net/polling";
import { Loaded } from "../../ui/Loaded";
import { Popover } from "../../ui/Toast";
import type { GroupPage } from "../../wire";
import { PadLinks } from "../pad/PadLinks";
import { Group } from "./group";
import { explainPersonalLink, Join } from "./Join";
import { groupPath } from "./link";
import { MembersPage } from "./MembersPage";
import { Overview } from "./Overview";
import { GroupPadLinks } from "./pad/GroupPadPage";
import { SeasonPage } from "./SeasonPage";
import { NewGroup } from "./Settings";
import { Wall } from "./Wall";
import "./style.css";
import "./table-card.css";
import "./wall.css";

const SHUT_OUT = ["no-such-group", "no-such-player", "player-deleted"];

type Props = { id: string; wanted: string[] };

async function loadGroup(id: string): Promise<GroupPage> {
  if (!player.value) throw new RequestError("no-such-player");
  return get<GroupPage>(`groups/${id}`, player.value.key);
}

function Screen({ group, wanted: [part, detail] }: { group: Group; wanted: string[] }) {
  // After a duplicate deal, a player goes straight on to the next.
  useEffect(() => {
    if (part !== "next") return;
    replacePath(groupPath(group.page.id));
    if (group.yourTable?.kind === "duplicate") void group.sitDown(group.yourTable);
  }, [part]);
  if (part === "members") return <MembersPage group={group} />;
  if (part === "wall") return <Wall group={group} />;
  if (part === "season")
    return <SeasonPage group={group} number={Number(detail) || group.page.season} />;
  return <Overview group={group} />;
}

function KnownGroup({ id, wanted }: Props) {
  const live = useLiveResource(() => loadGroup(id));
  // A messenger may glue a full stop or a bracket to a link.
  const code = wanted[0]?.match(/^[0-9a-f]{24}/)?.[0];
  const hasOtherCode = Boolean(code && live.value && code !== live.value.invitation);
  useEffect(() => void (hasOtherCode && explainPersonalLink(id, code)), [hasOtherCode, code]);
  if (SHUT_OUT.some((each) => hasCode(live.error, each)))
    return <Join key={code} id={id} code={code} onJoined={live.refresh} />;
  return (
    <>
      <Loaded
        page
        resource={live}
        meanwhile={
          isTemporary(live.error) && (
            <PadLinks>
              <GroupPadLinks />
            </PadLinks>
          )
        }
      >
        {(page) => <Screen group={new Group(page, live.refresh)} wanted={wanted} />}
      </Loaded>
      <Popover role="status" look="offline" text={live.isOutdated ? t.common.reconnecting : ""} />
    </>
  );
}

export function GroupPages({ id, wanted }: Props) {
  return id === "new" ? <NewGroup /> : <KnownGroup id={id} wanted={wanted} />;
}
