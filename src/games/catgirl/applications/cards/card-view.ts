/** Draws each kind of card. */
import { planTotal } from "../../../../engine/odds/d6-plan.ts";
import { findFighter, momentIn } from "../../../../engine/state.ts";
import { sum } from "../../../../engine/util/lines.ts";
import { group, joined } from "../../../../foundry/applications/buttons.ts";
import { aimBlock, orderView } from "../../../../foundry/applications/chat/card-frame.ts";
import type { PostedCheck } from "../../../../foundry/dice/contest.ts";
import { d6Views, modifierView } from "../../../../foundry/dice/roll-view.ts";
import { type Block, type ButtonGroup, packChoice, type StepView } from "../../../../foundry/games/card-view.ts";
import { actorAt } from "../../../../foundry/helpers/boundary.ts";
import { counted, numeral, signed, t } from "../../../../foundry/helpers/text.ts";
import { moveName, seesNumbers, stateName } from "../../actions/words.ts";
import { iconPath } from "../../data/badges.ts";
import { type SceneRecord, succeeded, type UseRecord } from "../../rules/battle/records.ts";
import { FUMBLE_TAG } from "../../rules/battle/use.ts";
import { engine } from "../../rules/engine.ts";
import { type CatgirlCard, rolledCheckView, say } from "./parts.ts";
import { rowBlock } from "./target-row.ts";
import { word } from "../../word.ts";

const outcomeOf = (success: boolean | undefined): string => (success ? "success" : "failure");

function rollsBlock(context: CatgirlCard, record: UseRecord): Block {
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
  return {
    key: "rolls",
    roll: check ? rolledCheckView(check, ruled ?? undefined) : undefined,
    rolls: effect ? [effect] : [],
    texts: context.card.history.some(({ tag }) => tag === FUMBLE_TAG) ? [word("Limit.fumbled.hint")] : [],
    groups: group(
      context.allowed(context.about("declare"), {
        declare: ({ success }) => ({ label: say(`Declare.${outcomeOf(success)}`) }),
      }),
      say("Declare.title"),
      true,
    ),
  };
}

function useView(context: CatgirlCard, record: UseRecord): StepView {
  const { open, nameOf } = context;
  const { move, check, rows } = record;
  const mayAim = findFighter(context.state, record.by) && succeeded(record) && (move.area || !rows.length);
  return {
    title: check || move.name ? moveName(move) : t("MH.Link.Harm"),
    subtitle: joined(nameOf(record.by), open && check && rolledCheckView(check).caption),
    img: move.img || iconPath("blow"),
    hostile: record.hostile,
    blocks: [
      ...(open ? [rollsBlock(context, record)] : []),
      ...rows.map((row) => rowBlock(context, record, row)),
      ...(open && mayAim
        ? [aimBlock(context, !rows.length, record.by, record.moment === momentIn(context.state))]
        : []),
    ],
  };
}

function sceneView(
  { card, state, gm, nameOf }: CatgirlCard,
  { realistic, minutes, rolls, rows }: SceneRecord,
): StepView {
  const lines = rows.flatMap(({ id, hp, state: health }) => {
    const avenger = findFighter(state, id);
    if (!gm && !(avenger && seesNumbers(avenger) && actorAt(id)?.visible)) return [];
    const gain = sum(card.history.map((each) => (each.who === id && each.key === "hp" && "by" in each ? each.by : 0)));
    return {
      label: joined(nameOf(id), health !== "fine" && stateName(health)),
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

export function cardView(context: CatgirlCard): StepView {
  const {
    nameOf,
    card: { record },
  } = context;
  // A card lapses with its scene.
  context.watch("endScene");
  switch (record.kind) {
    case "use":
      return useView(context, record);
    case "endScene":
      return sceneView(context, record);
    case "round":
      return orderView(context, record);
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
        subtitle: joined(
          nameOf(record.roller ?? ""),
          context.open && t(`MH.Roll.Outcome.${outcomeOf(record.declared)}`),
        ),
        blocks: [],
      };
  }
}

export function declareButtons({ message, success, actor }: PostedCheck): ButtonGroup[] {
  const choice = packChoice(
    engine.toRequest({ kind: "declare", check: message.id ?? "", success: !success, targets: [actor] }),
  );
  return game.user.isGM
    ? group([{ label: say(`Declare.${outcomeOf(!success)}`), choice }], say("Declare.title"), true)
    : [];
}
