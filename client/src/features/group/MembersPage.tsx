import { useState } from "preact/hooks";
import { go } from "../../app/router";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { perform } from "../../net/actions";
import { hasCode } from "../../net/api";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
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

/** This button asks before it does what cannot be taken back. */
export function AskingButton(props: {
  label: string;
  question: string;
  warning: string;
  act(): unknown;
}) {
  const { label, question, warning, act } = props;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <ConfirmDialog
          {...{ question, warning }}
          action={label}
          confirm={act}
          close={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function InviteDialog({ group, close }: Props) {
  const { id, invitation } = group.page;
  return (
    <Dialog title={t.share.invitation} close={close}>
      <p>{texts.aboutInvitation}</p>
      <ShareLink path={groupPath(id, invitation)} label={t.share.invitation} />
      {group.you.is_organiser && (
        <AskingButton
          label={texts.renew}
          question={texts.renewQuestion}
          warning={texts.renewWarning}
          act={() => group.change("invitation/renewal")}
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
        <AskingButton
          label={texts.remove}
          question={texts.removeQuestion(name)}
          warning={texts.removeWarning}
          act={async () => (await group.change(`${route}/removal`)) && close()}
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
  const leave = () =>
    perform("leave the group", async () => {
      await group.post(`members/${you.id}/removal`).catch((error) => {
        // An earlier try has worked, and its answer got lost.
        if (!hasCode(error, "no-such-group")) throw error;
      });
      go("#/");
    });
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
        <AskingButton
          label={texts.leave}
          question={texts.leaveQuestion}
          warning={texts.leaveWarning}
          act={leave}
        />
      )}
    </Frame>
  );
}
