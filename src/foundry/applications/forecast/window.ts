import { type Grade, GRADE_IDS, GRADES } from "../../../engine/simulation/suggest.ts";
import { isOneOf } from "../../../engine/util/records.ts";
import { cannot, Refusal } from "../../../engine/util/refusal.ts";
import { actorsIn, presenceIn } from "../../battle/combats.ts";
import type { GameRuntime } from "../../games/definition.ts";
import type { Forecaster } from "../../games/forecaster.ts";
import { latestCombatOf } from "../../games/registry.ts";
import type { RenderOptions, WindowOptions } from "../../helpers/app-types.ts";
import { actorAt, droppedActor, findActor } from "../../helpers/boundary.ts";
import { templatePath } from "../../helpers/system.ts";
import { attempt } from "../../helpers/text.ts";
import { stageBattle } from "../board/encounter.ts";
import { recruits } from "../board/roster-view.ts";
import type { Field } from "../form-fields.ts";
import { clickActions } from "../frame.ts";
import { LiveWindow } from "../live-window.ts";
import { wholeAnswer } from "../roll-dialog/answers.ts";
import { lineUpText, resultView, say } from "./result-view.ts";
import { forecast, type ForecastOptions, MAX_SEED, requireRoom, suggest, USUAL_BATTLES } from "./run.ts";

const FEW_BATTLES = 500;
const SIZES = [FEW_BATTLES, USUAL_BATTLES, 10_000];

class ForecastWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mh-forecast-window"],
    position: { width: 920, height: 690 },
    window: { title: "MH.Forecast.Title", icon: "fa-solid fa-chart-simple", resizable: true },
    actions: clickActions<ForecastWindow>({
      more(data) {
        return this.#add(this.#actors[this.#placeOf(data)] ?? null);
      },
      fewer(data) {
        return this.setActors(this.#actors.filter((_, index) => index !== this.#placeOf(data)));
      },
      later() {
        const enemies = this.#side("enemy");
        if (!enemies.length) throw new Refusal("MH.Forecast.No.enemy");
        this.#later = [enemies, ...this.#later];
        return this.setActors(this.#side("party"));
      },
      dropLater({ place }) {
        this.#later = this.#later.toSpliced(Number(place), 1);
        return this.setActors(this.#actors, this.#combat);
      },
      takeParty() {
        return this.setActors([...this.#runtime.party.members(), ...this.#side("enemy")]);
      },
      takeCombat() {
        const combat = latestCombatOf(this.#forecaster.game);
        if (!combat) throw new Refusal("MH.Forecast.No.combat");
        return this.takeCombat(combat);
      },
      suggest({ grade }) {
        return isOneOf(GRADE_IDS, grade) && this.#suggest(grade);
      },
      run() {
        return this.#stale && this.#combat ? this.takeCombat(this.#combat) : this.#forecast();
      },
      cancel() {
        return this.#running?.stop.abort();
      },
      another() {
        this.#sample++;
        return this.#forecast();
      },
      async stage() {
        if (await stageBattle(this.#forecaster.game, { actors: this.#actors }, this.#forecaster)) await this.close();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("core/forecast") } };

  readonly #forecaster: Forecaster;
  readonly #runtime: GameRuntime;
  readonly #answers = { battles: String(USUAL_BATTLES), seed: "1", acts: true };
  /** Once for each copy. */
  #actors: Actor.Implementation[] = [];
  /** The enemies of an episode's later battles. */
  #later: Actor.Implementation[][] = [];
  #combat: Combat.Implementation | null = null;
  #running: { stop: AbortController; progress: number } | null = null;
  #result: object | null = null;
  /** How everyone stood when that was worked out. */
  #basis = "";
  #stale = false;
  #sample = 0;
  /** Pressing a suggestion again gives another. */
  #suggestions = 0;

  constructor(forecaster: Forecaster, runtime: GameRuntime) {
    super({ classes: [`mh-${forecaster.game}`] });
    this.#forecaster = forecaster;
    this.#runtime = runtime;
  }

  #placeOf({ id }: DOMStringMap): number {
    return this.#actors.findLastIndex(({ uuid }) => uuid === id);
  }

  #side(side: string): Actor.Implementation[] {
    return this.#actors.filter((actor) => this.#forecaster.sideOf(actor) === side);
  }

  #fields(): Field[] {
    const { battles, seed, acts } = this.#answers;
    const sizes = SIZES.map((size) => ({
      value: String(size),
      label: size.toLocaleString(game.i18n.lang),
      selected: String(size) === battles,
    }));
    return [
      { name: "battles", label: say("Battles"), options: sizes },
      { name: "seed", label: say("Seed"), hint: say("SeedHint"), value: seed, placeholder: "1" },
      ...(this.#forecaster.hasActs ? [{ name: "acts", label: say("Acts"), checkbox: true, value: acts }] : []),
    ];
  }

  #forgetDeleted(): void {
    const left = this.#actors.filter(({ pack, uuid }) => pack ?? actorAt(uuid));
    if (left.length === this.#actors.length) return;
    this.#running?.stop.abort();
    [this.#actors, this.#result] = [left, null];
  }

  async #basisNow(): Promise<string> {
    const combatants = this.#combat?.combatants.map(({ id, defeated }) => [id, defeated]);
    return JSON.stringify([
      combatants,
      await Promise.all(this.#actors.map((actor) => this.#forecaster.read(actor, this.#combat ?? undefined))),
    ]);
  }

  protected override async view(): Promise<object> {
    this.#forgetDeleted();
    const result = this.#result;
    if (result && (await this.#basisNow()) !== this.#basis && result === this.#result)
      [this.#result, this.#stale] = [null, true];
    const { roster } = this.#runtime.battle;
    const offered = await recruits({ ...roster, packs: roster.packs.slice(0, 1) });
    return {
      sides: ["party", "enemy"].map((side) => ({
        title: say(`Side.${side}.title`),
        empty: say(`Side.${side}.empty`),
        rows: [...new Set(this.#side(side))].map((actor) => ({
          id: actor.uuid,
          name: actor.name,
          img: actor.img,
          count: this.#actors.filter((each) => each === actor).length,
          more: say("More", { name: actor.name }),
          fewer: say("Fewer", { name: actor.name }),
        })),
      })),
      recruit: {
        name: "recruit",
        label: say("Add"),
        wide: true,
        options: [{ value: "", label: say("Choose"), selected: true }, ...offered],
      },
      grades: GRADE_IDS.map((id) => ({
        id,
        label: say(`Grade.${id}`),
        hint: say("GradeHint", { low: GRADES[id][0] * 100, high: Math.round(GRADES[id][1] * 100) }),
      })),
      fields: this.#fields(),
      later: this.#later.map((enemies, place) => ({
        place,
        title: say("Later", { number: place + 2 }),
        text: lineUpText(enemies),
      })),
      running: this.#running && { percent: Math.round(this.#running.progress * 100) },
      result: this.#result,
      stale: this.#stale && say("Stale"),
      stageable: !this.#combat && this.#side("enemy").length > 0 && this.#side("party").length > 0,
    };
  }

  /** Cancels whatever was running. */
  async #run<Result>(job: (options: ForecastOptions) => Promise<Result | null>): Promise<Result | null> {
    this.#running?.stop.abort();
    const running = (this.#running = { stop: new AbortController(), progress: 0 });
    const onProgress = (share: number): void => {
      running.progress = share;
      void this.render();
    };
    try {
      await this.render();
      const { battles, seed, acts } = this.#answers;
      const numbers = {
        battles: Number(battles),
        seed: wholeAnswer(seed, "seed", 0, MAX_SEED) ?? 1,
        sample: this.#sample,
      };
      return await job({
        ...numbers,
        acts,
        later: this.#later,
        combat: this.#combat,
        signal: running.stop.signal,
        onProgress,
      });
    } finally {
      if (this.#running === running) this.#running = null;
      void this.render();
    }
  }

  async #forecast(): Promise<void> {
    const actors = this.#actors;
    this.#stale = false;
    const basis = await this.#basisNow();
    const result = await this.#run((options) => forecast(this.#forecaster, actors, options));
    if (result)
      [this.#result, this.#basis] = [resultView(this.#forecaster, actors, result, this.#later.length + 1), basis];
    await this.render();
  }

  /** A result is never left standing beside fighters that it is not about. */
  async setActors(actors: Actor.Implementation[], combat: Combat.Implementation | null = null): Promise<void> {
    requireRoom(actors.length);
    const sides = new Set(actors.map((actor) => this.#forecaster.sideOf(actor)));
    this.#running?.stop.abort();
    const rank = (actor: Actor.Implementation): number => Number(this.#forecaster.sideOf(actor) === "enemy");
    // The party comes first, since it goes on to any later battles.
    [this.#actors, this.#combat] = [actors.toSorted((a, b) => rank(a) - rank(b)), combat];
    [this.#result, this.#stale] = [null, false];
    await (sides.size === 2 ? this.#forecast() : this.render());
  }

  setLater(later: Actor.Implementation[][]): void {
    this.#later = later;
    // Each run of an episode is several battles long.
    if (later.length) this.#answers.battles = String(FEW_BATTLES);
  }

  async takeCombat(combat: Combat.Implementation): Promise<void> {
    const fighting = [];
    for (const actor of actorsIn(combat))
      if (presenceIn(combat, actor.uuid) !== "out" && !(await this.#forecaster.hasFled?.(actor, combat)))
        fighting.push(actor);
    await this.setActors(fighting, combat);
  }

  #add(actor: Actor.Implementation | null): Promise<void> {
    if (!actor) throw cannot("notActor");
    return this.setActors([...this.#actors, this.#actors.find(({ uuid }) => uuid === actor.uuid) ?? actor]);
  }

  async #suggest(grade: Grade): Promise<void> {
    const party = this.#side("party");
    const pack = this.#runtime.battle.roster.packs[0] ?? "";
    const enemies = await this.#run((options) => {
      const seed = ((options.seed ?? 0) + this.#suggestions++) % MAX_SEED;
      return suggest(this.#forecaster, pack, party, grade, { ...options, combat: null, seed });
    });
    if (enemies) await this.setActors([...party, ...enemies]);
  }

  protected override async onChange(field: HTMLInputElement): Promise<void> {
    if (field.name === "recruit") return this.#add(await findActor(field.value));
    if (field.name === "battles" || field.name === "seed") this.#answers[field.name] = field.value;
    else this.#answers.acts = field.checked;
    await this.setActors(this.#actors, this.#combat);
  }

  protected override async onDrop(event: DragEvent): Promise<void> {
    await this.#add(await droppedActor(event));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#running?.stop.abort();
  }
}

/** With neither, it starts with the party. */
export interface Lineup {
  combat?: Combat.Implementation | null;
  actors?: Actor.Implementation[];
  later?: Actor.Implementation[][];
}

const windows = new Map<string, ForecastWindow>();

export async function showForecast(
  forecaster: Forecaster,
  runtime: GameRuntime,
  { combat, actors, later = [] }: Lineup,
): Promise<void> {
  const window = windows.get(forecaster.game) ?? new ForecastWindow(forecaster, runtime);
  windows.set(forecaster.game, window);
  window.setLater(later);
  await window.render({ force: true });
  void attempt(() =>
    combat && actorsIn(combat).length ? window.takeCombat(combat) : window.setActors(actors ?? runtime.party.members()),
  );
}
