/** Draws each kind of story, and offers boosts on a check. */
import { planChance, rolledTotal } from "../../../../engine/odds/d6-plan.ts";
import { joined } from "../../../../foundry/applications/buttons.ts";
import { callerOf, type Card, scopeOf } from "../../../../foundry/battle/card.ts";
import { totalNeeded } from "../../../../foundry/dice/check-roll.ts";
import type { PostedCheck } from "../../../../foundry/dice/contest.ts";
import type { ButtonGroup, StepView } from "../../../../foundry/games/card-view.ts";
import { actorAt, sourceOf } from "../../../../foundry/helpers/boundary.ts";
import { percent, t } from "../../../../foundry/helpers/text.ts";
import { knownCharacters } from "../../data/actors.ts";
import { readContext } from "../../data/adapter.ts";
import { charalossView } from "../../dice/charaloss-roll.ts";
import { boostedPlan } from "../../rules/battle/boosts.ts";
import type { Fighter, Move } from "../../rules/battle/fighter.ts";
import type { CharalossRecord, CrisisRecord, SimpleAction } from "../../rules/battle/records.ts";
import { findFighter } from "../../rules/battle/state.ts";
import { undoRefusal } from "../../rules/battle/undoing.ts";
import { isUnaimed } from "../../rules/battle/use.ts";
import { moveDetail, Offers } from "../offers.ts";
import { CardContext, say } from "./card-context.ts";
import { fleeView, roundView } from "./round-card.ts";
import { useView } from "./use-card.ts";

function defeatView({ nameOf, offers, state, open }: CardContext, record: CharalossRecord): StepView {
  const { by, attacker, pool, roll, sp } = record;
  const { title, subtitle, ...result } = charalossView(
    { name: nameOf(by), attacker, pool, plan: roll.plan, sp },
    roll.faces,
  );
  const fighter = findFighter(state, by);
  const groups = fighter && fighter.values.fate !== "none" ? [...offers.defeat(fighter), ...offers.acts(fighter)] : [];
  return { title, subtitle, blocks: open ? [{ key: "roll", roll: result, groups }] : [] };
}

/** An item's description as plain text, which is an Act's cue for the story. */
function flavourOf(by: string, id = ""): string[] {
  const item = actorAt(by)?.items.get(id);
  const html = item ? String(sourceOf(item, "system.description")) : "";
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  return body.textContent.trim() ? [body.textContent] : [];
}

function simpleActionView(cardContext: CardContext, { kind, by, item, amended }: SimpleAction): StepView {
  const name = cardContext.nameOf(by);
  const text = say(`Simple.${kind}.text`, { name, total: amended ? rolledTotal(amended) : "" });
  const texts = kind === "act" ? flavourOf(by, item?.id) : [text];
  return {
    title: item?.name ?? say(`Simple.${kind}.title`),
    subtitle: kind === "act" ? text : name,
    img: item?.img,
    hostile: kind === "turnDark",
    vetoable: kind === "act",
    blocks: cardContext.open
      ? [{ key: "deed", texts, notes: cardContext.notes(by, ({ key }) => kind !== "finish" || key !== "mp") }]
      : [],
  };
}

export async function cardView(card: Card<CrisisRecord>): Promise<StepView> {
  const { record } = card;
  const scope = scopeOf(card);
  // Outside a battle, a roll with no target may be meant for anyone whom this user knows.
  if (record.kind === "use" && !record.battle && isUnaimed(record))
    scope.ids.push(...knownCharacters().map(({ uuid }) => uuid));
  const cardContext = new CardContext(card, await readContext(scope, callerOf(game.user, card)));
  const view = ((): StepView => {
    if (record.kind === "use") return useView(cardContext, record);
    if (record.kind === "round") return roundView(cardContext, record);
    if (record.kind === "flee") return fleeView(cardContext, record);
    return record.kind === "charaloss" ? defeatView(cardContext, record) : simpleActionView(cardContext, record);
  })();
  if (record.kind === "use" && record.move.timing === "utility")
    view.blocks.unshift({ key: "flavour", texts: flavourOf(record.by, record.move.id) });
  // A GM keeps the button, which then tells her what is in the way.
  return { ...view, final: !game.user.isGM && Boolean(undoRefusal(cardContext.offers.context, record)) };
}

export async function checkOffers({
  message,
  actor,
  setup,
  roll,
  total,
  success,
}: PostedCheck): Promise<ButtonGroup[]> {
  if (success) return [];
  const check = message.id ?? "";
  const needed = totalNeeded(setup.goal);
  const detail = (helper: Fighter, move: Move): string => {
    const chance = needed !== null && percent(planChance(boostedPlan(helper, move, roll, total), needed));
    return joined(moveDetail(helper, move), chance ? t("MH.Roll.Chance", { chance }) : "");
  };
  return new Offers(await readContext({ ids: [actor], check }, callerOf(game.user))).boosts(
    { kind: "boostCheck", check },
    detail,
  );
}
