// What the server has to tell or ask the player. Every page shows the first of each kind.

import { useEffect, useRef } from "preact/hooks";
import { gameNamed } from "../../games";
import { t } from "../../messages";
import { formatTime } from "../../messages/dates";
import { isolated } from "../../messages/names";
import { post } from "../../net/api";
import { profile, reloadProfile } from "../../net/player";
import { preference } from "../../net/preferences";
import { perform } from "../../ui/actions";
import { announceIfHidden } from "../../ui/attention";
import type { Claim, Namesake, Notice } from "../../wire";

const dismissedClaims = preference<string[]>("dismissed-claims", []);

/** Answering either way is one action, so that a second tap cannot give the other answer. */
function settle(id: string, request: () => Promise<unknown>) {
  return perform(`settle ${id}`, () => request().then(reloadProfile));
}

function Question({ claim }: { claim: Claim }) {
  const { id, code, group, namesakes = [] } = claim;
  const name = isolated(claim.name);
  const answer = (is_same: boolean, namesake?: string) =>
    settle(id, () => post("player/questions/{id}", { id, is_same, namesake }));
  const describe = (each: Namesake) => t.notices.namesake(each.matches, formatTime(each.seen_at));
  const [only] = namesakes.length === 1 ? namesakes : [];
  const question = group ? t.notices.isMember(name, isolated(group)) : t.notices.isPlayer(name);
  const banner = useRef<HTMLDivElement>(null);
  // A friend is waiting, while the page may be scrolled down to the invitation.
  useEffect(() => {
    banner.current?.scrollIntoView({ block: "nearest" });
    announceIfHidden(question);
  }, []);
  return (
    <div class="banner" role="status" ref={banner}>
      <span>
        <b>{question}</b> {t.notices.checkCode(name, code)}{" "}
        {only && <span class="aside">({describe(only)})</span>}
      </span>
      {namesakes.length > 1 ? (
        namesakes.map((each) => (
          <button type="button" key={each.id} onClick={() => answer(true, each.id)}>
            {t.notices.yesThisOne(describe(each))}
          </button>
        ))
      ) : (
        <button type="button" class="primary" onClick={() => answer(true, only?.id)}>
          {t.notices.yes}
        </button>
      )}
      <button type="button" onClick={() => answer(false)}>
        {t.notices.no}
      </button>
    </div>
  );
}

function describeClaim({ name, group, code }: Claim): string {
  return group
    ? t.notices.tellOrganiser(isolated(name), isolated(group), code)
    : t.notices.tellOwner(isolated(name), code);
}

function OwnClaim({ claims }: { claims: Claim[] }) {
  const claim = claims.find(({ id }) => !dismissedClaims.value.includes(id));
  if (!claim) return null;
  const dismiss = () => {
    dismissedClaims.value = claims.map(({ id }) => id);
  };
  return (
    <div class="banner" role="status">
      <span>{describeClaim(claim)}</span>
      <button type="button" onClick={dismiss}>
        {t.notices.newHere}
      </button>
    </div>
  );
}

function Told({ notice: { id, kind, subject } }: { notice: Notice }) {
  const about = kind === "removed-from-table" ? gameNamed(subject).title : isolated(subject);
  const dismiss = () => settle(id, () => post("player/notices/{id}/dismissal", { id }));
  return (
    <div class="banner" role="status">
      <span>{t.notices.kinds[kind](about)}</span>
      <button type="button" onClick={dismiss}>
        {t.common.ok}
      </button>
    </div>
  );
}

export function Notices() {
  const { questions: [question] = [], notices: [notice] = [], claims = [] } = profile.value ?? {};
  return (
    <>
      {question && <Question key={question.id} claim={question} />}
      <OwnClaim claims={claims} />
      {notice && <Told key={notice.id} notice={notice} />}
    </>
  );
}
