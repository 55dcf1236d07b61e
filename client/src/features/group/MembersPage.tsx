import { useRef, useState } from "preact/hooks";
import { t } from "../../messages";
import { isolated } from "../../messages/names";
import { server } from "../../net/info";
import { profile } from "../../net/player";
import { ConfirmButton, Dialog } from "../../ui/Dialog";
import { Frame } from "../../ui/Frame";
import { Switch } from "../../ui/fields";
import { Icon, Shortcut } from "../../ui/Icon";
import { groupPath } from "../../ui/paths";
import { ShareLink } from "../../ui/share/ShareLink";
import { NameForm, TextForm } from "../../ui/TextForm";
import type { ListedMember } from "../../wire";
import type { Group } from "./group";
import { Heading } from "./Heading";
import { MemberName } from "./Places";
import { texts } from "./texts";

type Props = { group: Group; close(): void };

export function InviteDialog({ group, close }: Props) {
  const { id, invitation } = group.page;
  return (
    <Dialog title={t.share.invitation} close={close}>
      <p>{server().tunnel ? texts.aboutTunnelInvitation : texts.aboutInvitation}</p>
      <ShareLink path={groupPath(id, invitation)} label={t.share.invitation} />
      {group.you.is_organiser && (
        <ConfirmButton
          action={texts.renew}
          question={texts.renewQuestion}
          warning={texts.renewWarning}
          confirm={() => group.change("groups/{id}/invitation/renewal", {})}
        />
      )}
    </Dialog>
  );
}

const namesIn = (text: string) =>
  text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);

function NamesForm({ group, close }: { group: Group; close(): void }) {
  // If a name is refused, it stays in the field with those after it.
  const [left, setLeft] = useState("");
  const isBusy = useRef(false);
  const longest = server().longest_name;
  const check = (text: string) =>
    namesIn(text).some((name) => [...name].length > longest) && t.common.nameTooLong(longest);

  async function enter(text: string) {
    if (isBusy.current) return;
    isBusy.current = true;
    const names = namesIn(text);
    while (names[0] && (await group.change("groups/{id}/members", { name: names[0] })))
      names.shift();
    isBusy.current = false;
    if (names.length) setLeft(names.join(", "));
    else close();
  }

  return (
    <TextForm
      key={left}
      initial={left}
      label={texts.names}
      action={t.lobby.add}
      check={check}
      submit={enter}
    />
  );
}

export function EnterMember({ group }: { group: Group }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Shortcut icon="plus" label={texts.enterMember} to={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={texts.enterMember} close={close}>
          <p>{texts.aboutNoPhone}</p>
          <NamesForm group={group} close={close} />
        </Dialog>
      )}
    </>
  );
}

function admit(group: Group, { id: number }: ListedMember) {
  return group.change("groups/{id}/members/{number}/admission", { number });
}

function remove(group: Group, { id: number }: ListedMember) {
  return group.change("groups/{id}/members/{number}/removal", { number });
}

/** Ask an organiser about those who are waiting to be let in. */
export function Newcomers({ group }: { group: Group }) {
  const waiting = group.page.members.filter(({ status }) => status === "waiting");
  // Whether a newcomer is a known member is asked first, since a yes lets them in too.
  if (!group.you.is_organiser || profile.value?.questions.length) return null;
  return waiting.map((member) => (
    <div key={member.id} class="banner" role="status">
      <span>{texts.wantsToJoin(isolated(member.name))}</span>
      <button type="button" onClick={() => admit(group, member)}>
        {texts.letIn}
      </button>
      <button type="button" onClick={() => remove(group, member)}>
        {texts.turnAway}
      </button>
    </div>
  ));
}

function MemberDialog({ group, member, close }: Props & { member: ListedMember }) {
  const name = isolated(member.name);
  const change = (fields: { name?: string; is_organiser?: boolean }) =>
    group.change("groups/{id}/members/{number}", { number: member.id, ...fields });
  if (member.status !== "member") {
    return (
      <Dialog title={name} close={close}>
        {member.status === "left" && member.has_phone ? (
          <p>{texts.hasLeft}</p>
        ) : (
          <button type="button" class="primary" onClick={() => admit(group, member)}>
            {texts.letBackIn}
          </button>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog title={name} close={close}>
      <NameForm
        label={t.common.name}
        action={t.seating.rename}
        initial={member.name}
        submit={async (chosen) => (await change({ name: chosen })) && close()}
      />
      {member.has_phone && (
        <Switch
          label={texts.organiser}
          on={member.is_organiser}
          set={(is_organiser) => change({ is_organiser })}
        />
      )}
      {member.id !== group.page.you && (
        <ConfirmButton
          action={texts.remove}
          question={texts.removeQuestion(name)}
          warning={texts.removeWarning}
          confirm={() => remove(group, member)}
        />
      )}
    </Dialog>
  );
}

function MemberList({ group, members }: { group: Group; members: ListedMember[] }) {
  const [shown, show] = useState<number>();
  const canEdit = group.you.is_organiser;
  const edited = members.find(({ id }) => id === shown);
  // Somebody who has left this list must not bring the dialog back with them.
  if (shown !== undefined && !edited) show(undefined);
  return (
    <>
      <ul class="members">
        {members.map(({ id, is_organiser, has_phone }) => {
          const remarks = [
            is_organiser && texts.organiser,
            !has_phone && texts.noPhone,
            group.here.members.includes(id) && texts.isHere,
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
  const former = page.members.filter(
    ({ status, name }) => name && (status === "left" || status === "removed"),
  );
  const isOnlyOrganiser =
    you.is_organiser && members.filter((each) => each.is_organiser).length < 2;
  return (
    <Frame narrow>
      <Heading group={group} title={texts.members} />
      <Newcomers group={group} />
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
          confirm={() => group.exit("groups/{id}/members/{number}/removal", { number: you.id })}
        />
      )}
    </Frame>
  );
}
