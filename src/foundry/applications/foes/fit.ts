/** Fits a battle to its party, by changing its own copies and their HP. The foes that they are copies of stay as they are. */
import { requireGm } from "../../../engine/rule.ts";
import { findFit, type Fit } from "../../../engine/simulation/fit.ts";
import { type Grade, GRADE_IDS, GRADES } from "../../../engine/simulation/suggest.ts";
import { looseText } from "../../../engine/util/loose.ts";
import { clamp, isOneOf } from "../../../engine/util/records.ts";
import { cannot, Refusal } from "../../../engine/util/refusal.ts";
import { plainName } from "../../../engine/util/typed-input.ts";
import { winChance } from "../forecast/run.ts";
import { actorsIn, presenceIn } from "../../battle/combats.ts";
import { battleOfCopy, placedId } from "../../battle/copies.ts";
import { addToBattle, removeFromBattle, placeOnScene } from "../../battle/roster.ts";
import { gameOfCombat, gameOfType, runtimeOf } from "../../games/registry.ts";
import {
  actorAt,
  createActors,
  createEmbedded,
  sourceOf,
  unsavedActor,
  update,
  viewedPlace,
} from "../../helpers/boundary.ts";
import { counted, listed, percent, t } from "../../helpers/text.ts";
import { FIT, fitOf, type FitRecord } from "../../foes/fit-record.ts";

type Actors = Actor.Implementation[];

const BATTLES = 800;
/** Enough to tell that a line-up is nowhere near the band. */
const FIRST_BATTLES = 100;
const FAR_OFF = 0.15;
const MAX_FOES = 12;

const maxHpOf = (actor: Actor.Implementation): number => Number(sourceOf(actor, "system.hp.max"));

/** Its wounds keep their share of it. */
function hpAt(actor: Actor.Implementation, scale: number): { max: number; value: number | null } {
  const value = sourceOf(actor, "system.hp.value");
  const max = clamp(Math.round(maxHpOf(actor) * scale), 1, 999);
  return { max, value: typeof value === "number" ? Math.min(max, Math.ceil(value * scale)) : null };
}

const scaled = (actor: Actor.Implementation, scale: number): Actor.Implementation =>
  unsavedActor(foundry.utils.mergeObject(actor.toObject(), { system: { hp: hpAt(actor, scale) } }));

const kindOf = (actor: Actor.Implementation): unknown => sourceOf(actor, "system.identity");

/** More are added, and fewer taken away, a kind at a time, so that the mix stays about the same. */
function lineUp(ordinary: Actors, count: number): Actors {
  const turnOf = (actor: Actor.Implementation): number =>
    ordinary.slice(0, ordinary.indexOf(actor)).filter((each) => kindOf(each) === kindOf(actor)).length;
  const dealt = ordinary.toSorted((a, b) => turnOf(a) - turnOf(b));
  return Array.from({ length: count }, (_, place) => dealt[place % dealt.length] ?? []).flat();
}

/** A copy's number is not part of the name that further copies are numbered from. */
const originalOf = (actor: Actor.Implementation): Actor.Implementation =>
  unsavedActor({ ...actor.toObject(), name: actor.name.replace(/ \d+$/, "") });

/** On a map, those who have come into the battle need tokens like the rest. */
async function placeNewcomers(gameId: string, combat: Combat.Implementation): Promise<void> {
  const scene = viewedPlace()?.scene;
  if (scene && combat.combatants.some(({ token }) => token?.parent?.id === scene)) await placeOnScene(gameId, combat);
}

export async function undoFit(gameId: string, combat: Combat.Implementation): Promise<void> {
  requireGm({ gm: game.user.isGM });
  const record = fitOf(combat);
  if (!record) return;
  await update(combat, { [FIT]: null });
  const present = (id: string): Actor.Implementation[] => [actorAt(placedId(id)) ?? []].flat();
  for (const { id, ...hp } of record.hp)
    for (const actor of present(id))
      await update(actor, { "system.hp": combat.round ? hpAt(actor, hp.max / maxHpOf(actor)) : hp });
  // Once it has begun, nobody comes or goes.
  if (combat.round) return;
  for (const actor of record.added.flatMap(present)) await removeFromBattle(combat, actor);
  if (!record.removed.length) return;
  for (const {
    data: { _id, ...data },
    hidden,
  } of record.removed)
    for (const { id } of await createActors([data]))
      await createEmbedded(combat, "Combatant", [{ actorId: id, hidden }]);
  await placeNewcomers(gameId, combat);
}

export interface Fitted {
  /** The party's chance to win now, and whether that is in the band. */
  win: number;
  fits: boolean;
  summary: string;
}

export async function fitToParty(
  gameId: string,
  combat: Combat.Implementation,
  options: { difficulty?: unknown } = {},
): Promise<Fitted> {
  requireGm({ gm: game.user.isGM });
  const grade = plainName(looseText(options.difficulty ?? "fair"));
  if (!isOneOf(GRADE_IDS, grade))
    throw new Refusal("MH.Fit.NoDifficulty", { typed: grade, grades: GRADE_IDS.join(", ") });
  if (gameOfCombat(combat)?.id !== gameId) throw cannot("otherGame");
  const { battle } = await runtimeOf(gameId);
  const forecaster = await battle.forecaster?.();
  if (!forecaster) throw new Refusal("MH.Forecast.No.game", { game: t(`MH.Game.${gameId}`) });
  // From the battle as the GM made it, so that fitting twice does not drift.
  await undoFit(gameId, combat);
  const fighting = actorsIn(combat).filter((actor) => presenceIn(combat, actor.uuid) !== "out");
  const enemies = fighting.filter(
    (actor) => forecaster.sideOf(actor) === "enemy" && !gameOfType(actor.type)?.isOut(actor),
  );
  const own = enemies.filter((actor) => (actor.isToken || battleOfCopy(actor)) && maxHpOf(actor) > 0);
  if (!own.length) throw new Refusal(enemies.length ? "MH.Fit.NoCopies" : "MH.Forecast.No.enemy");
  const ordinary = own.filter(
    (actor) => !combat.round && battleOfCopy(actor) && forecaster.threatOf(actor)?.unique === false,
  );
  const [fixed, others] = [
    own.filter((actor) => !ordinary.includes(actor)),
    fighting.filter((actor) => !own.includes(actor)),
  ];
  const chanceOf = async (count: number, scale: number): Promise<number> => {
    const foes = [...fixed, ...lineUp(ordinary, count)].map((actor) => scaled(actor, scale));
    const winOf = (battles: number): Promise<number> =>
      winChance(forecaster, [...others, ...foes], { battles, combat });
    const rough = await winOf(FIRST_BATTLES);
    return rough < GRADES[grade][0] - FAR_OFF || rough > GRADES[grade][1] + FAR_OFF ? rough : winOf(BATTLES);
  };
  const [least, most] = ordinary.length ? [Number(!fixed.length), Math.max(ordinary.length, MAX_FOES)] : [0, 0];
  const { count, scale, win } = await findFit({ grade, count: ordinary.length, least, most, chanceOf });

  const wanted = lineUp(ordinary, count);
  const gone = ordinary.filter((actor) => !wanted.includes(actor));
  const staying = own.filter((actor) => !gone.includes(actor));
  const summary = summaryOf({ count, scale, win }, grade, staying, ordinary.length);
  const hp = staying.map((actor) => ({ id: actor.uuid, ...hpAt(actor, 1) }));
  const removed = gone.map((actor) => ({
    data: actor.toObject(),
    hidden: presenceIn(combat, actor.uuid) === "hidden",
  }));
  const record: FitRecord = { summary, hp, added: [], removed };
  for (const actor of staying) await update(actor, { "system.hp": hpAt(actor, scale) });
  for (const actor of gone) await removeFromBattle(combat, actor);
  for (const actor of wanted.slice(ordinary.length))
    record.added.push(
      ...(await addToBattle(battle.roster, combat, originalOf(actor), 1, { role: "copy" })).map(({ uuid }) => uuid),
    );
  await update(combat, { [FIT]: record });
  if (record.added.length) await placeNewcomers(gameId, combat);
  return { win, fits: isInBand(win, grade), summary };
}

const isInBand = (win: number, grade: Grade): boolean => win >= GRADES[grade][0] && win <= GRADES[grade][1];

function summaryOf({ count, scale, win }: Fit, grade: Grade, foes: Actors, before: number): string {
  const kinds = foes.filter((actor, place) => foes.findIndex((each) => kindOf(each) === kindOf(actor)) === place);
  const changes = [
    ...(count === before ? [] : [counted(`MH.Fit.${count > before ? "Added" : "Removed"}`, Math.abs(count - before))]),
    ...kinds.flatMap((actor) => {
      const [from, to] = [maxHpOf(actor), hpAt(actor, scale).max];
      return from === to ? [] : t("MH.Fit.Hp", { name: originalOf(actor).name, from, to });
    }),
  ];
  const words = { changes: changes.length ? listed(changes) : t("MH.Fit.Nothing"), chance: percent(win) };
  return t(isInBand(win, grade) ? "MH.Fit.Fits" : "MH.Fit.Nearest", words);
}
