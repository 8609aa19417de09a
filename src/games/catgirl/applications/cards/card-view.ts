/** Draws each kind of story. */
import { planTotal } from "../../../../engine/odds/d6-plan.ts";
import { sum } from "../../../../engine/util/lines.ts";
import { group, joined } from "../../../../foundry/applications/buttons.ts";
import { aimBlock, orderView } from "../../../../foundry/applications/chat/blocks.ts";
import type { Card } from "../../../../foundry/battle/card.ts";
import type { PostedCheck } from "../../../../foundry/dice/contest.ts";
import { d6Views, modifierView } from "../../../../foundry/dice/roll-view.ts";
import {
  type Awaited,
  type Block,
  type ButtonGroup,
  packChoice,
  type StepView,
} from "../../../../foundry/games/card-view.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { counted, numeral, signed, t } from "../../../../foundry/helpers/text.ts";
import { moveName, seesNumbers, stateName, word } from "../../actions/words.ts";
import { iconPath } from "../../data/badges.ts";
import { sceneLog } from "../../data/scene-log.ts";
import { type CatgirlRecord, type SceneRecord, succeeded, type UseRecord } from "../../rules/battle/records.ts";
import { findAvenger } from "../../rules/battle/state.ts";
import { candidatesFor, FUMBLE_TAG } from "../../rules/battle/use.ts";
import { undoRefusal } from "../../rules/engine.ts";
import { type CardContext, cardContextOf, rolledCheckView, say } from "./card-context.ts";
import { rowBlock } from "./target-row.ts";

const outcomeOf = (success: boolean | undefined): string => (success ? "success" : "failure");

function rollsBlock({ card, offers }: CardContext, record: UseRecord): Block {
  const {
    move: { amount, use, source },
    check,
    faces,
    ruled,
  } = record;
  const caption = use === "attack" ? joined(say("Damage"), word(`Source.${source}`)) : say("Healing");
  const effect = amount &&
    faces &&
    succeeded(record) && {
      caption,
      dice: d6Views(amount, faces),
      lines: amount.modifiers.map(modifierView),
      total: numeral(planTotal(amount, faces)),
    };
  const option = outcomeOf(!succeeded(record));
  return {
    key: "rolls",
    roll: check ? rolledCheckView(check, ruled ?? undefined) : undefined,
    rolls: effect ? [effect] : [],
    texts: card.history.some(({ tag }) => tag === FUMBLE_TAG) ? [word("Limit.fumbled.hint")] : [],
    groups: group(
      offers.allowed({ kind: "declare", card: card.id, option }, { label: say(`Declare.${option}`) }),
      say("Declare.title"),
      true,
    ),
  };
}

function aimBlocks({ context, offers, card }: CardContext, record: UseRecord): Block[] {
  const { by, rows, move } = record;
  const user = findAvenger(context.state, by);
  if (!user || !succeeded(record) || (rows.length && !move.area)) return [];
  return [
    aimBlock(
      offers,
      { kind: "aim", card: card.id, by, row: rows.length },
      candidatesFor(context.state, user, move),
      context.controls(by),
    ),
  ];
}

function useView(cardContext: CardContext, record: UseRecord): StepView {
  const { open, nameOf } = cardContext;
  const { move, check, rows } = record;
  return {
    title: check || move.name ? moveName(move) : t("MH.Link.Harm"),
    subtitle: joined(nameOf(record.by), open && check && rolledCheckView(check).caption),
    img: move.img || iconPath("blow"),
    hostile: record.hostile,
    blocks: [
      ...(open ? [rollsBlock(cardContext, record)] : []),
      ...rows.map((row) => rowBlock(cardContext, record, row)),
      ...(open ? aimBlocks(cardContext, record) : []),
    ],
  };
}

function sceneView({ card, context, nameOf }: CardContext, { realistic, minutes, rolls, rows }: SceneRecord): StepView {
  const lines = rows.flatMap(({ id, hp, state }) => {
    const avenger = findAvenger(context.state, id);
    if (!context.gm && !(avenger && seesNumbers(avenger) && actorAt(id)?.visible)) return [];
    const gain = sum(card.history.map((each) => (each.who === id && each.key === "hp" && "by" in each ? each.by : 0)));
    return {
      label: joined(nameOf(id), state !== "fine" && stateName(state)),
      value: say("Gained", { gain: signed(gain), hp: numeral(hp) }),
    };
  });
  const texts = [
    say(`Recovery.${realistic}`),
    ...(rows.length ? [] : [say("NobodyHurt")]),
    ...(realistic && !rolls && rows.length ? [say("Hasty")] : []),
  ];
  return {
    title: say("SceneEnds"),
    subtitle: rolls
      ? joined(
          minutes ? counted("MH.Catgirl.Card.Minutes", minutes) : say("Moment"),
          counted("MH.Catgirl.Card.Rolls", rolls),
        )
      : say("NoRolls"),
    img: iconPath("scene"),
    blocks: [{ key: "recovery", roll: { dice: [], lines }, texts }],
  };
}

function recordView(cardContext: CardContext, record: CatgirlRecord): StepView {
  const { context, nameOf } = cardContext;
  switch (record.kind) {
    case "use":
      return useView(cardContext, record);
    case "endScene":
      return sceneView(cardContext, record);
    case "round": {
      const seen = record.order.filter(({ id }) => context.gm || findAvenger(context.state, id)?.presence !== "hidden");
      return orderView(
        record.round,
        seen.map((each) => ({ ...each, name: nameOf(each.id) })),
      );
    }
    case "scenery":
      return {
        title: word("Scenery"),
        img: iconPath("scenery"),
        blocks: [{ key: "line", quip: word(`Table.scenery.${record.line}`) }],
      };
    case "revive":
      return { title: word("Revive"), blocks: [{ key: "text", texts: [say("Revived", { name: nameOf(record.by) })] }] };
    case "declare":
      return {
        title: t("MH.Roll.Declared"),
        subtitle: cardContext.open ? t(`MH.Roll.Outcome.${outcomeOf(record.declared)}`) : "",
        blocks: [],
      };
  }
}

export function cardView(card: Card<CatgirlRecord>): StepView {
  const cardContext = cardContextOf(card);
  return {
    ...recordView(cardContext, card.record),
    final: !cardContext.context.gm && Boolean(undoRefusal(cardContext.context, card.record)),
  };
}

export function awaitedOn(card: Card<CatgirlRecord>): Awaited[] {
  const { record } = card;
  if (record.kind !== "use" || record.scene !== sceneLog().id) return [];
  return record.rows
    .filter(({ state, target }) => (state === "open" || state === "held") && actorAt(target))
    .map((row) => ({
      key: `${card.id}-${row.target}`,
      move: moveName(record.move),
      block: rowBlock(cardContextOf(card), record, row),
      forPlayer: row.state === "open",
    }));
}

export function declareOffers({ message, success }: PostedCheck): ButtonGroup[] {
  const option = outcomeOf(!success);
  const button = {
    label: say(`Declare.${option}`),
    choice: packChoice({ kind: "declare", check: message.id ?? "", option }),
  };
  return game.user.isGM ? group([button], say("Declare.title"), true) : [];
}
