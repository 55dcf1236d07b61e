import { useState } from "preact/hooks";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { perform } from "../../ui/actions";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { ShareLink } from "../../ui/share/ShareLink";
import { NameForm } from "../../ui/TextForm";
import type { LinkCode, ListedMember } from "../../wire";
import type { Group } from "./group";
import { Heading } from "./Heading";
import { groupPath } from "./link";
import { MemberName } from "./Places";
import { texts } from "./texts";

type Props = { group: Group; close(): void };

export function InviteDialog({ group, close }: Props) {
  const { id, invitation } = group.page;
  return (
    <Dialog title={t.share.invitation} close={close}>
      <p>{texts.aboutInvitation}</p>
      <ShareLink path={groupPath(id, invitation)} label={t.share.invitation} />
      {group.you.is_organiser && (
        <ConfirmButton
          action={texts.renew}
          question={texts.renewQuestion}
          warning={texts.renewWarning}
          confirm={() => group.change("invitation/renewal")}
        />
      )}
    </Dialog>
  );
}

export function EnterMember({ group }: { group: Group }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {texts.enterMember}
      </button>
      {isOpen && (
        <Dialog title={texts.enterMember} close={close}>
          <p>{texts.aboutNoPhone}</p>
          <NameForm
            label={t.common.name}
            action={t.lobby.add}
            submit={async (name) => (await group.change("members", { name })) && close()}
          />
        </Dialog>
      )}
    </>
  );
}

function MemberDialog({ group, member, close }: Props & { member: ListedMember }) {
  const [code, setCode] = useState<string>();
  const [route, name] = [`members/${member.id}`, isolated(group.nameOf(member.id))];
  const isMember = member.status === "member";
  const makeLink = () =>
    perform("personal link", async () =>
      setCode((await group.post<LinkCode>(`${route}/link`)).code),
    );
  if (code) {
    return (
      <Dialog key="link" title={texts.linkFor(name)} close={close}>
        <p>{texts.linkWarning(name)}</p>
        <ShareLink path={groupPath(group.page.id, code)} label={texts.personalLink} evenIfLocal />
      </Dialog>
    );
  }
  return (
    <Dialog title={name} close={close}>
      {isMember && (
        <NameForm
          label={t.common.name}
          action={t.seating.rename}
          initial={member.name}
          submit={async (chosen) => (await group.change(route, { name: chosen })) && close()}
        />
      )}
      {isMember && member.has_phone && (
        <Switch
          label={texts.organiser}
          on={member.is_organiser}
          set={(is_organiser) => group.change(route, { is_organiser })}
        />
      )}
      <button type="button" onClick={makeLink}>
        {texts.personalLink}
      </button>
      <p class="about">{isMember ? texts.aboutPersonalLink : texts.aboutReturn}</p>
      {isMember && member.id !== group.page.you && (
        <ConfirmButton
          action={texts.remove}
          question={texts.removeQuestion(name)}
          warning={texts.removeWarning}
          confirm={async () => (await group.change(`${route}/removal`)) && close()}
        />
      )}
    </Dialog>
  );
}

function MemberList({ group, members }: { group: Group; members: ListedMember[] }) {
  const [shown, show] = useState<number>();
  const canEdit = group.you.is_organiser;
  const edited = members.find(({ id }) => id === shown);
  return (
    <>
      <ul class="members">
        {members.map(({ id, is_organiser, has_phone, is_here }) => {
          const remarks = [
            is_organiser && texts.organiser,
            !has_phone && texts.noPhone,
            is_here && texts.isHere,
          ];
          const row = (
            <>
              <MemberName group={group} member={id} />
              <small>{remarks.filter(Boolean).join(", ")}</small>
            </>
          );
          return (
            <li key={id}>
              {canEdit ? (
                <button type="button" aria-haspopup="dialog" onClick={() => show(id)}>
                  {row}
                  <Icon name="pencil" />
                </button>
              ) : (
                <div>{row}</div>
              )}
            </li>
          );
        })}
      </ul>
      {canEdit && edited && (
        <MemberDialog group={group} member={edited} close={() => show(undefined)} />
      )}
    </>
  );
}

export function MembersPage({ group }: { group: Group }) {
  const { you, members, page } = group;
  const former = page.members.filter(({ status, name }) => status !== "member" && name);
  const isOnlyOrganiser =
    you.is_organiser && members.filter((each) => each.is_organiser).length < 2;
  return (
    <Frame narrow>
      <Heading group={group} title={texts.members} />
      <section class="panel">
        <MemberList group={group} members={members} />
        {you.is_organiser && <EnterMember group={group} />}
        {isOnlyOrganiser && <p class="about">{texts.shareTheRole}</p>}
        {you.is_organiser && former.length > 0 && (
          <details>
            <summary>{texts.formerMembers}</summary>
            <MemberList group={group} members={former} />
          </details>
        )}
      </section>
      {!isOnlyOrganiser && (
        <ConfirmButton
          action={texts.leave}
          question={texts.leaveQuestion}
          warning={texts.leaveWarning}
          confirm={() => group.exit(`members/${you.id}/removal`)}
        />
      )}
    </Frame>
  );
}
